-- One step of SCAN. As a script with a key, it runs on the node of a Redis Cluster that holds that key.
--
-- KEYS: any one
-- ARGV: the cursor, the pattern
-- Reply: the next cursor, and the keys
return redis.call('SCAN', ARGV[1], 'MATCH', ARGV[2], 'COUNT', 1000)
