-- Removes pages of one site from one account. The site's lease, spacing and pause are left as they are.
--
-- KEYS: index, states, reports, due, allDue, accounts
-- ARGV: account; then for each page: id, entry
-- Reply: how many were there
local index, states, reports, due, allDue, accounts = unpack(KEYS)

local removed = 0
for at = 2, #ARGV, 2 do
  local id, entry = ARGV[at], ARGV[at + 1]
  removed = removed + redis.call('HDEL', states, id)
  redis.call('HDEL', reports, id)
  redis.call('ZREM', index, entry)
  redis.call('ZREM', due, id)
  redis.call('ZREM', allDue, id)
end

if redis.call('EXISTS', states) == 0 then redis.call('ZREM', accounts, ARGV[1]) end
return removed
