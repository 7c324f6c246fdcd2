-- Runs one reading command on each key.
--
-- KEYS: any
-- ARGV: the command's name, and its arguments after the key
-- Reply: the reply for each key
local replies = {}
for at, key in ipairs(KEYS) do replies[at] = redis.call(ARGV[1], key, unpack(ARGV, 2)) end
return replies
