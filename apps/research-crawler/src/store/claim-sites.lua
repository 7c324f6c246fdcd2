-- Leases the next sites of a running campaign, first those that are to be asked again.
-- A lease is named "<site index>-<attempt>".
--
-- KEYS: campaign, leases, unconfirmed, again
-- ARGV: the most leases that the campaign may hold, now in ms
-- Reply: the new leases
local campaign, leases, unconfirmed, again = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local state, sites, next = unpack(redis.call('HMGET', campaign, 'state', 'sites', 'next'))
if state ~= 'running' then return {} end

next = tonumber(next or 0)
local claimed = {}
for _ = redis.call('ZCARD', leases) + 1, tonumber(ARGV[1]) do
  local lease = redis.call('LPOP', again)
  if not lease then
    if next >= tonumber(sites) then break end
    lease = next .. '-1'
    next = next + 1
  end
  redis.call('ZADD', leases, ARGV[2], lease)
  redis.call('SADD', unconfirmed, lease)
  claimed[#claimed + 1] = lease
end
if #claimed > 0 then redis.call('HSET', campaign, 'next', next, 'inFlight', redis.call('ZCARD', leases)) end
return claimed
