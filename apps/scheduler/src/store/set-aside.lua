-- Stops a site from coming up for an account that reserve.lua has put into a waiting list, so that the sites behind it
-- can be reached. The site's other accounts keep their times.
--
-- KEYS: site, accounts, redirected, turns
-- ARGV: site, the account or "" for the pages that redirects led here, now, when to come up again if the list is lost
-- Reply: nil
local pacing, accounts, redirected, turns = unpack(KEYS)
local site, account, now, latest = ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])

-- Another replica may have taken it from the list already, and then nothing would bring it back.
local leasedTo, notBefore = unpack(redis.call('HMGET', pacing, 'requestId', 'notBefore'))
notBefore = tonumber(notBefore or 0)
if leasedTo or now < notBefore then
  redis.call('ZADD', turns, 'XX', leasedTo and latest or notBefore, site)
  return
end

redis.call('ZADD', accounts, 'XX', 'GT', latest, account)
local nextAt = tonumber(redis.call('ZRANGE', accounts, 0, 0, 'WITHSCORES')[2] or latest)
if account ~= '' and redis.call('EXISTS', redirected) == 1 then nextAt = now end
redis.call('ZADD', turns, 'XX', math.min(nextAt, latest), site)
