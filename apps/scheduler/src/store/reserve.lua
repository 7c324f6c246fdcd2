-- Takes room among the checks in flight. Each check counts against two holders, its account and its site's domain, and
-- gets no room while either has its share. Its site then goes into that holder's waiting list, which is served first
-- once the holder has room again.
--
-- A domain's share is fixed. An account's is twice the room that is still free, so one alone gets two thirds, several
-- busy ones settle at equal parts, and some room is always left for one more.
--
-- KEYS: inFlight, holders, held, waiting, cursors
-- ARGV: the most checks in flight, the most for one domain, when to follow these up, a random id; then
--       "<site> <account's holder> <domain's holder>" for each site that is due, 500 at most
-- Reply: the positions among those of the sites that must wait; then, for each site that has room, its position or 0
--        if it had been waiting, its entry as above, and its request id
local inFlight, holders, held, waiting, cursors = unpack(KEYS)
local free = tonumber(ARGV[1]) - redis.call('ZCARD', inFlight)
local perDomain, followUpAt, random = tonumber(ARGV[2]), ARGV[3], ARGV[4]
local deferred, granted = {}, {}

-- A command costs more than its items do, so the due sites' counts are read at once, and all grants are written at once.
local counts, dueHolders = {}, {}
local newInFlight, newHolders, newCounts = {}, {}, {}

local function append(list, one, other)
  list[#list + 1] = one
  list[#list + 1] = other
end

for at = 5, #ARGV do append(dueHolders, string.match(ARGV[at], ' (%S+) (%S+)$')) end
if dueHolders[1] then
  for at, count in ipairs(redis.call('HMGET', held, unpack(dueHolders))) do counts[dueHolders[at]] = tonumber(count or 0) end
end

local function hasShare(holder)
  counts[holder] = counts[holder] or tonumber(redis.call('HGET', held, holder) or 0)
  return counts[holder] >= (string.sub(holder, 1, 2) == 'd:' and perDomain or 2 * free)
end

local function charge(holder)
  counts[holder] = counts[holder] + 1
  append(newCounts, holder, string.format('%d', counts[holder]))
end

-- False if the entry must wait.
local function admit(entry, position)
  local site, account, domain = string.match(entry, '^(%S+) (%S+) (%S+)$')
  local full = (hasShare(domain) and domain) or (hasShare(account) and account)
  if full then
    redis.call('ZADD', waiting, 0, full .. ' ' .. entry)
    redis.call('HSETNX', cursors, full, '')
    return false
  end
  local requestId = string.format('monitoring-%d-%s', #granted, random)
  local member = site .. ' ' .. requestId
  append(newInFlight, followUpAt, member)
  append(newHolders, member, account .. ' ' .. domain)
  charge(account)
  charge(domain)
  free = free - 1
  granted[#granted + 1] = { position, entry, requestId }
  return true
end

-- A list is in the order of its sites' names, and is gone round from where it was left, so that each gets its turn.
local function takeWaiting(holder)
  local function after(entry)
    return redis.call('ZRANGEBYLEX', waiting, '(' .. holder .. ' ' .. entry, '(' .. holder .. '!', 'LIMIT', 0, 1)[1]
  end
  local member = after(redis.call('HGET', cursors, holder)) or after('')
  if not member then
    redis.call('HDEL', cursors, holder)
    return nil
  end
  local entry = string.sub(member, #holder + 2)
  redis.call('ZREM', waiting, member)
  redis.call('HSET', cursors, holder, entry)
  return entry
end

-- The holders take turns. The steps are counted, since an entry may only move to its other holder's list.
local turns, at = redis.call('HKEYS', cursors), 1
local lastStep = #turns + 500
while turns[at] and free > 0 and at <= lastStep and #granted < 500 do
  local entry = not hasShare(turns[at]) and takeWaiting(turns[at])
  if entry then
    admit(entry, 0)
    turns[#turns + 1] = turns[at]
  end
  at = at + 1
end

for position = 1, #ARGV - 4 do
  if free > 0 and not admit(ARGV[position + 4], position) then deferred[#deferred + 1] = position end
end
if granted[1] then
  redis.call('ZADD', inFlight, unpack(newInFlight))
  redis.call('HSET', holders, unpack(newHolders))
  redis.call('HSET', held, unpack(newCounts))
end
return { deferred, granted }
