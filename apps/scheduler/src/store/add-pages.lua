-- Adds pages of one site to one account. A page that is there already is left as it is.
--
-- KEYS: index, states, reports, due, allDue, accounts, turns
-- ARGV: site, account, the most pages it may have there; then for each page: id, entry, due time, state, report or ""
-- Reply: for each page, "added", "present" or "full"
local index, states, reports, due, allDue, accounts, turns = unpack(KEYS)
local site, account = ARGV[1], ARGV[2]
local room = tonumber(ARGV[3]) - redis.call('HLEN', states)

local replies, earliest = {}, math.huge
for at = 4, #ARGV, 5 do
  local id, entry, dueAt, state, report = unpack(ARGV, at, at + 4)
  if redis.call('HEXISTS', states, id) == 1 then
    table.insert(replies, 'present')
  elseif room <= 0 then
    table.insert(replies, 'full')
  else
    redis.call('HSET', states, id, state)
    if report ~= '' then redis.call('HSET', reports, id, report) end
    redis.call('ZADD', index, 0, entry)
    redis.call('ZADD', due, dueAt, id)
    redis.call('ZADD', allDue, dueAt, id)
    room, earliest = room - 1, math.min(earliest, tonumber(dueAt))
    table.insert(replies, 'added')
  end
end

if earliest < math.huge then
  redis.call('ZADD', accounts, 'LT', earliest, account)
  redis.call('ZADD', turns, 'LT', earliest, site)
end
return replies
