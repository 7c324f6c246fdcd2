-- Leases a site for the page of one account that has been due longest. Every check starts here, and none starts
-- while the site is leased or before its notBefore, which carries both its spacing and its pause. If nothing can
-- start, the site's score in turns is raised to the next time at which something could.
--
-- KEYS: site, accounts, due, turns, leases
-- ARGV: site, account, now, request id, when to follow the lease up, the most leases over all sites,
--       how long a site with no pages is remembered
-- Reply: the page's id, or nil
local pacing, accounts, due, turns, leases = unpack(KEYS)
local site, account, now, requestId, followUpAt = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4], ARGV[5]
local maxLeases, rememberMs = tonumber(ARGV[6]), tonumber(ARGV[7])

local function first(key)
  local member, score = unpack(redis.call('ZRANGE', key, 0, 0, 'WITHSCORES'))
  return member, tonumber(score)
end

local function waitUntil(time)
  redis.call('ZADD', turns, time, site)
  return false
end

local leasedTo, notBefore = unpack(redis.call('HMGET', pacing, 'requestId', 'notBefore'))
notBefore = tonumber(notBefore or 0)
-- end-lease.lua lowers the score again.
if leasedTo then return waitUntil('+inf') end
if now < notBefore then return waitUntil(notBefore) end

local pageId, dueAt = first(due)
if pageId and dueAt <= now then
  if redis.call('ZCARD', leases) >= maxLeases then return false end
  redis.call('ZADD', leases, followUpAt, site .. ' ' .. requestId)
  redis.call('HSET', pacing, 'requestId', requestId, 'account', account, 'pageId', pageId, 'claimedAt', now)
  -- Scoring the account by now puts it behind the site's other overdue accounts, however many pages it has overdue.
  redis.call('ZADD', accounts, now, account)
  waitUntil('+inf')
  return pageId
end

-- This account had nothing due, so its score was too low. The site is looked at again when its first account is due.
if pageId then redis.call('ZADD', accounts, dueAt, account) end
local _, nextTurn = first(accounts)
if nextTurn then return waitUntil(nextTurn) end
-- No account has a page here. The count of throttles is kept for a while, and then the site is forgotten.
if now < notBefore + rememberMs then return waitUntil(notBefore + rememberMs) end
redis.call('DEL', pacing)
redis.call('ZREM', turns, site)
return false
