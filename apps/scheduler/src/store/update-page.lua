-- Stores what a check did to a page, apart from any lease. It touches only the page's own site.
--
-- KEYS: states, reports, due, allDue, outbox, accounts, turns
-- ARGV: site, account, the page's id, now, the state that was read, its new state, its due time, a report or "",
--       an event or ""
-- Reply: nil
local states, reports, due, allDue, outbox, accounts, turns = unpack(KEYS)
local site, account, pageId, now, stateRead, state, dueAt, report, event = unpack(ARGV)

if redis.call('HGET', states, pageId) ~= stateRead then return end
redis.call('HSET', states, pageId, state)
if report ~= '' then redis.call('HSET', reports, pageId, report) end
if event ~= '' then redis.call('RPUSH', outbox, event) end

-- A page that is due stays due: its own site has leased it, or an extra check was asked for while it waited.
if tonumber(redis.call('ZSCORE', due, pageId)) <= tonumber(now) then return end
redis.call('ZADD', due, dueAt, pageId)
redis.call('ZADD', allDue, dueAt, pageId)
redis.call('ZADD', accounts, 'LT', dueAt, account)
redis.call('ZADD', turns, 'LT', dueAt, site)
