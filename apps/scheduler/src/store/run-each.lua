-- Runs a script once for each of several calls. gathered-script.ts puts that script before this, as the function `run`.
--
-- KEYS: those of each call in turn
-- ARGV: as JSON, for each call how many keys it has and a list of its arguments; then the arguments that are bytes, for
--       each of which that list has its position here
-- Reply: the reply to each call
local KEYS, ARGV = KEYS, ARGV
local calls, replies, firstKey = cjson.decode(ARGV[1]), {}, 1
for at = 1, #calls, 2 do
  local keyCount, arguments = calls[at], calls[at + 1]
  if ARGV[2] then
    for position = 1, #arguments do arguments[position] = ARGV[arguments[position]] or arguments[position] end
  end
  replies[#replies + 1] = run({ unpack(KEYS, firstKey, firstKey + keyCount - 1) }, arguments) or false
  firstKey = firstKey + keyCount
end
return replies
