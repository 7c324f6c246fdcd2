-- Takes back failed outcomes and lines up their sites' next attempts. An outcome that has changed since it was read
-- is left alone, so that two callers reopen a site once.
--
-- KEYS: campaign, outcomes, again
-- ARGV: triples of a site's index, the request id of its outcome, and the next attempt's lease
-- Reply: how many were reopened
local campaign, outcomes, again = KEYS[1], KEYS[2], KEYS[3]
local state = redis.call('HGET', campaign, 'state')
if state ~= 'running' and state ~= 'finished' then return 0 end

local reopened = 0
for at = 1, #ARGV, 3 do
  local outcome = cjson.decode(redis.call('HGET', outcomes, ARGV[at]) or '{}')
  if outcome.requestId == ARGV[at + 1] then
    redis.call('HDEL', outcomes, ARGV[at])
    redis.call('RPUSH', again, ARGV[at + 2])
    for _, counter in ipairs({ 'failed', 'reason:' .. outcome.reason }) do
      if redis.call('HINCRBY', campaign, counter, -1) == 0 then redis.call('HDEL', campaign, counter) end
    end
    reopened = reopened + 1
  end
end
if reopened > 0 then
  redis.call('HSET', campaign, 'state', 'running')
  redis.call('HDEL', campaign, 'ended')
end
return reopened
