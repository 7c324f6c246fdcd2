-- Makes a campaign of its restored sites.
--
-- KEYS: campaign, rows, indexes, outcomes, again
-- ARGV: how many sites it has, then pairs of a field and its value
-- Reply: 'done', 'existed', or 'out-of-order' if sites are missing
local campaign, rows = KEYS[1], KEYS[2]
if redis.call('EXISTS', campaign) == 1 then return 'existed' end
if redis.call('HLEN', rows) ~= tonumber(ARGV[1]) then return 'out-of-order' end

-- Every site that has no outcome is in `again`, so none is next.
redis.call('HSET', campaign, 'sites', ARGV[1], 'next', ARGV[1], unpack(ARGV, 2))
for _, key in ipairs(KEYS) do redis.call('PERSIST', key) end
return 'done'
