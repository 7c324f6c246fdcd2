-- Puts a page into the queue of the site that a redirect led it to. One that is there already keeps its position.
--
-- KEYS: redirected, turns
-- ARGV: site, the page as a member of redirected, now
-- Reply: nil
local redirected, turns = unpack(KEYS)
local site, page, now = unpack(ARGV)
redis.call('ZADD', redirected, 'NX', now, page)
redis.call('ZADD', turns, 'LT', now, site)
