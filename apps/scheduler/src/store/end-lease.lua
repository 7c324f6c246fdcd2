-- Ends a lease, if the site still has it.
--
-- KEYS: site, turns
-- ARGV: site, request id, the earliest time of the site's next check, "reset" to forget its throttles or ""
-- Reply: nil
local pacing, turns = unpack(KEYS)
local site, requestId, earliest, throttles = unpack(ARGV)

local leasedTo, notBefore, count = unpack(redis.call('HMGET', pacing, 'requestId', 'notBefore', 'throttles'))
if leasedTo ~= requestId then return end

if tonumber(notBefore or 0) <= tonumber(earliest) then notBefore = earliest end
redis.call('HSET', pacing, 'notBefore', notBefore)
redis.call('HDEL', pacing, 'requestId', 'account', 'pageId', 'pageSite', 'claimedAt')
if count and throttles == 'reset' then redis.call('HDEL', pacing, 'throttles') end
redis.call('ZADD', turns, notBefore, site)
