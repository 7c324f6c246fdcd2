-- Runs a reading command of its own on each key.
--
-- KEYS: any
-- ARGV: as JSON, a list for each key: its command's name, and the arguments after the key
-- Reply: the reply for each key
local replies = {}
for at, command in ipairs(cjson.decode(ARGV[1])) do
  replies[at] = redis.call(command[1], KEYS[at], unpack(command, 2))
end
return replies
