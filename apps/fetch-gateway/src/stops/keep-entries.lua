-- Keeps holds and pauses, unless another gateway has changed them since this one read them.
-- KEYS[1]   the entries, a hash by subject, with a `version` field
-- ARGV[1]   the version that was read, or '' if there was none
-- ARGV[2]   the new version
-- ARGV[3..] subjects and entries in turn
-- Replies with 1 if they were kept, and 0 if they must be read again.
if (redis.call('HGET', KEYS[1], 'version') or '') ~= ARGV[1] then
  return 0
end
redis.call('HSET', KEYS[1], 'version', ARGV[2])
for at = 3, #ARGV, 2 do
  redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 1])
end
return 1
