-- Caps people's checks of a site for a while.
-- KEYS[1]  the site's cap, a hash: endsAt, the last check that was let through, and nextAt
-- ARGV     now, how long the cap lasts, the time between two checks, the person's check that was throttled or ""
-- Replies with nothing.
local now, capMs, spacingMs, requestId = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]
redis.call('HSET', KEYS[1], 'endsAt', now + capMs)
redis.call('PEXPIRE', KEYS[1], capMs)
-- The next check counts from this answer, which the site cannot have given before it saw the request.
if requestId ~= '' then redis.call('HSET', KEYS[1], 'requestId', requestId, 'nextAt', now + spacingMs) end
