-- Renews or releases a lease, for its holder only.
-- KEYS[1]  the lease
-- ARGV[1]  the holder's token
-- ARGV[2]  how long to hold it from now, in milliseconds; 0 releases it
-- Replies with nothing.
if redis.call('GET', KEYS[1]) == ARGV[1] then
  redis.call('PEXPIRE', KEYS[1], ARGV[2])
end
