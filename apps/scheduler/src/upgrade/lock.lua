-- Takes or renews a lock that expires.
--
-- KEYS: the lock
-- ARGV: the caller's name, how long the lock lasts
-- Reply: 1 if the caller has it, or else 0
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
