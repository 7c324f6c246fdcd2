-- Ends a lease, if the site still has it, and stores what its check did to the page.
--
-- KEYS: site, turns, leases, states, reports, due, allDue, outbox
-- ARGV: site, request id, the earliest time of the site's next check, "reset" to forget its throttles or "";
--       then, to change the page: the state that was read, its new state, its due time, a report or "", an event or ""
-- Reply: nil
local pacing, turns, leases, states, reports, due, allDue, outbox = unpack(KEYS)
local site, requestId, earliest, throttles, stateRead, state, dueAt, report, event = unpack(ARGV)

local leasedTo, pageId, again, notBefore = unpack(redis.call('HMGET', pacing, 'requestId', 'pageId', 'again', 'notBefore'))
if leasedTo ~= requestId then return end

notBefore = math.max(tonumber(notBefore or 0), tonumber(earliest))
redis.call('HSET', pacing, 'notBefore', notBefore)
redis.call('HDEL', pacing, 'requestId', 'account', 'pageId', 'pageSite', 'claimedAt', 'again')
if throttles == 'reset' then redis.call('HDEL', pacing, 'throttles') end
redis.call('ZREM', leases, site .. ' ' .. requestId)
redis.call('ZADD', turns, notBefore, site)

-- Compare and set: since it was read, the page may have been removed, and even added again.
if not stateRead or redis.call('HGET', states, pageId) ~= stateRead then return end
redis.call('HSET', states, pageId, state)
if report ~= '' then redis.call('HSET', reports, pageId, report) end
if event ~= '' then redis.call('RPUSH', outbox, event) end
-- ask-extra-check.lua sets again while the page is leased, and that due time must not be overwritten here.
if again then dueAt = math.min(tonumber(dueAt), tonumber(again)) end
redis.call('ZADD', due, dueAt, pageId)
redis.call('ZADD', allDue, dueAt, pageId)
