-- Lets a person's check through a site's cap, if it has none, or if the last was let through long enough ago.
-- KEYS[1]  the site's cap, as in note-throttle.lua
-- ARGV     now, the time between two checks, the check's request id
-- Replies "passed" or "capped".
local now, spacingMs, requestId = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]
local endsAt, last, nextAt = unpack(redis.call('HMGET', KEYS[1], 'endsAt', 'requestId', 'nextAt'))
if now >= tonumber(endsAt or 0) or last == requestId then return 'passed' end
if now < tonumber(nextAt or 0) then return 'capped' end
redis.call('HSET', KEYS[1], 'requestId', requestId, 'nextAt', now + spacingMs)
return 'passed'
