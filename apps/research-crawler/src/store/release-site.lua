-- Ends a lease with no outcome, and lines up the next attempt.
--
-- KEYS: campaign, leases, unconfirmed, again
-- ARGV: the lease, the next attempt's lease
local campaign, leases, unconfirmed, again = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
if redis.call('ZREM', leases, ARGV[1]) == 0 then return end

redis.call('SREM', unconfirmed, ARGV[1])
redis.call('RPUSH', again, ARGV[2])
redis.call('HINCRBY', campaign, 'inFlight', -1)
