-- Takes room among the checks in flight, for as many leases as there is room for.
--
-- KEYS: inFlight
-- ARGV: the most checks in flight, when to follow these up; then a member of inFlight for each lease
-- Reply: how many of them, from the first, have room
local inFlight = KEYS[1]
local count = math.max(0, math.min(#ARGV - 2, tonumber(ARGV[1]) - redis.call('ZCARD', inFlight)))
for at = 1, count do redis.call('ZADD', inFlight, ARGV[2], ARGV[at + 2]) end
return count
