-- Gives back the room that reserve.lua took.
--
-- KEYS: inFlight, holders, held
-- ARGV: its member of inFlight
-- Reply: nil
local inFlight, holders, held = unpack(KEYS)
local member = ARGV[1]

redis.call('ZREM', inFlight, member)
for holder in string.gmatch(redis.call('HGET', holders, member) or '', '%S+') do
  if redis.call('HINCRBY', held, holder, -1) <= 0 then redis.call('HDEL', held, holder) end
end
redis.call('HDEL', holders, member)
