-- Takes a site's pacing from elsewhere, such as an export. Of each figure, the one that is gentler to the site is kept.
--
-- KEYS: site, turns, pauses
-- ARGV: site, the earliest time of its next check, the end of its pause or 0, its throttles in a row
-- Reply: nil
local pacing, turns, pauses = unpack(KEYS)
local site, pausedUntil = ARGV[1], tonumber(ARGV[3])

local notBefore, throttles = unpack(redis.call('HMGET', pacing, 'notBefore', 'throttles'))
notBefore = math.max(tonumber(notBefore or 0), tonumber(ARGV[2]), pausedUntil)
throttles = math.max(tonumber(throttles or 0), tonumber(ARGV[4]))
redis.call('HSET', pacing, 'notBefore', notBefore, 'throttles', throttles)
redis.call('ZADD', turns, 'NX', notBefore, site)
if pausedUntil > 0 then redis.call('ZADD', pauses, 'GT', pausedUntil, site) end
