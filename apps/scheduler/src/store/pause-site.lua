-- Counts a throttle, once for each answer, and pauses its site. A pause only ever grows longer.
--
-- KEYS: site, turns, pauses, throttles, outbox
-- ARGV: site, an id of the answer, how many throttles in a row the caller read, the end of the pause that follows from that,
--       its event, now, how long such an id is remembered
-- Reply: "paused"; "unchanged"; or "outdated" if the caller must read the count again
local pacing, turns, pauses, throttles, outbox = unpack(KEYS)
local site, answerId, countRead, pausedUntil = ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
local event, now, rememberMs = ARGV[5], tonumber(ARGV[6]), tonumber(ARGV[7])

local throttle = site .. ' ' .. answerId
if redis.call('ZSCORE', throttles, throttle) then return 'unchanged' end
local count, notBefore = unpack(redis.call('HMGET', pacing, 'throttles', 'notBefore'))
if tonumber(count or 0) ~= countRead then return 'outdated' end

redis.call('ZADD', throttles, now, throttle)
redis.call('ZREMRANGEBYSCORE', throttles, '-inf', now - rememberMs)
redis.call('ZREMRANGEBYSCORE', pauses, '-inf', now)
redis.call('HSET', pacing, 'throttles', countRead + 1, 'notBefore', math.max(tonumber(notBefore or 0), pausedUntil))
-- Only claim-page.lua deletes a site's hash, and it sees only the sites in turns. So one that nobody monitors goes there too.
redis.call('ZADD', turns, 'NX', pausedUntil, site)

if pausedUntil <= now or redis.call('ZADD', pauses, 'GT', 'CH', pausedUntil, site) == 0 then return 'unchanged' end
redis.call('RPUSH', outbox, event)
return 'paused'
