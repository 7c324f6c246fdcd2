-- Leases a site for one page: the one that has been due longest for one account, or the one that a redirect led here
-- first. Every check starts here, and none starts while the site is leased or before its notBefore, which carries both
-- its spacing and its pause. If nothing can start, the site's score in turns is raised to when something could.
--
-- KEYS: site, accounts, due, redirected, turns
-- ARGV: site, the account whose turn it is or "", now, request id, when a lease from now expires, how long a site with no pages is
--       remembered
-- Reply: "claimed", the page's account and id and, if a redirect led it here, its own site; "leased" and the request id
--        of the lease that it has; or nil
local pacing, accounts, due, redirected, turns = unpack(KEYS)
local site, account, now, requestId = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4]
local expiresAt, rememberMs = ARGV[5], tonumber(ARGV[6])

local function first(key)
  local member, score = unpack(redis.call('ZRANGE', key, '0', '0', 'WITHSCORES'))
  return member, tonumber(score)
end

local function waitUntil(time)
  redis.call('ZADD', turns, time, site)
  return false
end

local function lease(owner, pageId, pageSite)
  redis.call('HSET', pacing, 'requestId', requestId, 'account', owner, 'pageId', pageId, 'claimedAt', ARGV[3])
  if pageSite then redis.call('HSET', pacing, 'pageSite', pageSite) end
  -- end-lease.lua lowers the score again.
  waitUntil(expiresAt)
  return { 'claimed', owner, pageId, pageSite }
end

-- It may have been set aside.
redis.call('ZADD', accounts, 'XX', 'LT', ARGV[3], account)

local leasedTo, notBefore, resumedAt = unpack(redis.call('HMGET', pacing, 'requestId', 'notBefore', 'resumedAt'))
notBefore = tonumber(notBefore or 0)
if leasedTo then
  waitUntil(expiresAt)
  return { 'leased', leasedTo }
end
if now < notBefore then return waitUntil(notBefore) end

-- All redirected pages together take their turns as one more account would, so they cannot crowd out the site's own.
local arrival, arrivedAt = first(redirected)
if arrival and math.min(now, math.max(arrivedAt, tonumber(resumedAt or 0))) <= (select(2, first(accounts)) or now) then
  redis.call('ZREM', redirected, arrival)
  redis.call('HSET', pacing, 'resumedAt', now)
  local pageSite, pageId, owner = string.match(arrival, '^([^ ]+) ([^ ]+) (.*)$')
  return lease(owner, pageId, pageSite)
end

local pageId, dueAt = first(due)
if pageId and dueAt <= now then
  -- Scoring the account by now puts it behind the site's other overdue accounts, however many pages it has overdue.
  redis.call('ZADD', accounts, ARGV[3], account)
  return lease(account, pageId)
end

-- This account had nothing due, so its score was too low. The site is looked at again when anything else is due.
if pageId then redis.call('ZADD', accounts, dueAt, account) end
if arrival then return waitUntil(now) end
local _, accountAt = first(accounts)
if accountAt then return waitUntil(accountAt) end

-- No account has a page here. The count of throttles is kept for a while, and then the site is forgotten.
if now < notBefore + rememberMs then return waitUntil(notBefore + rememberMs) end
redis.call('DEL', pacing)
redis.call('ZREM', turns, site)
return false
