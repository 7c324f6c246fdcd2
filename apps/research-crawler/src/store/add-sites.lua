-- Appends to a draft the sites that it does not have yet.
--
-- KEYS: campaign, rows, indexes
-- ARGV: the most sites that a campaign holds, then pairs of a site and its row; no site twice
-- Reply: how many were added, or 'not-draft' or 'full' if none was
local campaign, rows, indexes = KEYS[1], KEYS[2], KEYS[3]
if redis.call('HGET', campaign, 'state') ~= 'draft' then return 'not-draft' end

local new = {}
for at = 2, #ARGV, 2 do
  if redis.call('HEXISTS', indexes, ARGV[at]) == 0 then new[#new + 1] = at end
end
local count = redis.call('HLEN', rows)
if count + #new > tonumber(ARGV[1]) then return 'full' end

for offset, at in ipairs(new) do
  redis.call('HSET', indexes, ARGV[at], count + offset - 1)
  redis.call('HSET', rows, count + offset - 1, ARGV[at + 1])
end
redis.call('HSET', campaign, 'sites', count + #new)

local expiry = redis.call('PEXPIRETIME', campaign)
redis.call('PEXPIREAT', rows, expiry)
redis.call('PEXPIREAT', indexes, expiry)
return #new
