-- Makes an account's pages of a site due now, or one of them, unless it has had its extra check there.
--
-- KEYS: extraChecks, site, due, allDue, accounts, turns
-- ARGV: site, account, the page's id or "" for all, now, the time between extra checks
-- Reply: how many pages will be checked, "too-soon" or "not-found"
local extraChecks, pacing, due, allDue, accounts, turns = unpack(KEYS)
local site, account, only, now, intervalMs = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4]), tonumber(ARGV[5])

local count = redis.call('ZCARD', due)
if count == 0 or (only ~= '' and not redis.call('ZSCORE', due, only)) then return 'not-found' end
redis.call('ZREMRANGEBYSCORE', extraChecks, '-inf', now - intervalMs)
if redis.call('ZADD', extraChecks, 'NX', now, site .. ' ' .. account) == 0 then return 'too-soon' end

local ids, dueAt = { only }, now
if only == '' then
  ids = redis.call('ZRANGE', due, '(' .. ARGV[4], '+inf', 'BYSCORE')
else
  -- Somebody is waiting for this one page, so it goes before the account's overdue ones.
  count, dueAt = 1, math.min(now, redis.call('ZRANGE', due, 0, 0, 'WITHSCORES')[2] - 1)
end
for _, id in ipairs(ids) do
  redis.call('ZADD', due, dueAt, id)
  redis.call('ZADD', allDue, dueAt, id)
end

-- A check that is running may have read its page before the customer changed it. end-lease.lua reads again, and
-- leaves the page due.
local leasedFor, leasedPage = unpack(redis.call('HMGET', pacing, 'account', 'pageId'))
if leasedFor == account and (only == '' or only == leasedPage) then redis.call('HSET', pacing, 'again', dueAt) end
redis.call('ZADD', accounts, 'LT', now, account)
redis.call('ZADD', turns, 'LT', now, site)
return count
