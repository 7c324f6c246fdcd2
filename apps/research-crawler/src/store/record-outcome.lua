-- Ends a lease with the site's outcome. Only a live lease can, so a repeated result counts once.
--
-- KEYS: campaign, leases, unconfirmed, outcomes
-- ARGV: the lease, the site's index, its outcome, now in ms, then pairs of a counter and what to add to it
local campaign, leases, unconfirmed, outcomes = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
if redis.call('ZREM', leases, ARGV[1]) == 0 then return end

redis.call('SREM', unconfirmed, ARGV[1])
redis.call('HSET', outcomes, ARGV[2], ARGV[3])
redis.call('HINCRBY', campaign, 'inFlight', -1)
for at = 5, #ARGV, 2 do redis.call('HINCRBY', campaign, ARGV[at], ARGV[at + 1]) end

local state, sites = unpack(redis.call('HMGET', campaign, 'state', 'sites'))
if state == 'running' and redis.call('HLEN', outcomes) == tonumber(sites) then
  redis.call('HSET', campaign, 'state', 'finished', 'ended', ARGV[4])
end
