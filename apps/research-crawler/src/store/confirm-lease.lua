-- Notes that the queue has accepted a lease's request, and counts the lease's age from now.
--
-- KEYS: leases, unconfirmed
-- ARGV: the lease, now in ms
if redis.call('SREM', KEYS[2], ARGV[1]) == 1 then redis.call('ZADD', KEYS[1], 'XX', ARGV[2], ARGV[1]) end
