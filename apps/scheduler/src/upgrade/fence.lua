-- Begins the upgrade from format 1. A replica of the old release exits within a second of seeing the new format. Until
-- then, its scripts fail on the strings that are left in place of the keys that all sites shared, so it starts no
-- check, acknowledges no result and tells no caller that a change was made.
--
-- KEYS: format, upgrade; then for each shared key: its name, and where it is set aside
-- ARGV: the new format, now
-- Reply: the format that is stored, or nil
local format, upgrade = KEYS[1], KEYS[2]
local stored = redis.call('GET', format)
if stored ~= '1' then return stored end

redis.call('SET', upgrade, ARGV[2])
redis.call('SET', format, ARGV[1])
for at = 3, #KEYS, 2 do
  if redis.call('EXISTS', KEYS[at]) == 1 then redis.call('RENAME', KEYS[at], KEYS[at + 1]) end
  redis.call('SET', KEYS[at], 'This key belongs to format 1. It keeps a replica of that format from writing.')
end
return ARGV[1]
