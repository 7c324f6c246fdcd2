-- Keeps a copy of a robots.txt, unless one that was read later is already there.
-- KEYS[1]  the origin's copy, a hash
-- ARGV[1]  when this copy's request began, in ISO 8601, which sorts as text
-- ARGV[2]  the encoded copy
-- ARGV[3]  the time it has left, in milliseconds
-- Replies with nothing.
if (redis.call('HGET', KEYS[1], 'readAt') or '') <= ARGV[1] then
  redis.call('HSET', KEYS[1], 'readAt', ARGV[1], 'copy', ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
end
