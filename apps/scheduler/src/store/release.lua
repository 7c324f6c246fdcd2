-- Gives back room that reserve.lua took.
--
-- KEYS: inFlight, holders, held
-- ARGV: members of inFlight, no two alike
-- Reply: nil
local inFlight, holders, held = unpack(KEYS)

local names, released = {}, {}
for _, both in ipairs(redis.call('HMGET', holders, unpack(ARGV))) do
  for holder in string.gmatch(both or '', '%S+') do
    if not released[holder] then names[#names + 1] = holder end
    released[holder] = (released[holder] or 0) + 1
  end
end
redis.call('ZREM', inFlight, unpack(ARGV))
redis.call('HDEL', holders, unpack(ARGV))
if not names[1] then return end

local emptied = {}
for at, count in ipairs(redis.call('HMGET', held, unpack(names))) do
  local left = tonumber(count or 0) - released[names[at]]
  if left > 0 then redis.call('HSET', held, names[at], left) else emptied[#emptied + 1] = names[at] end
end
if emptied[1] then redis.call('HDEL', held, unpack(emptied)) end
