-- Makes an empty draft, which expires unless it is started.
--
-- KEYS: campaign
-- ARGV: format, name, columns as JSON, now in ms, the draft's life in ms
redis.call('HSET', KEYS[1], 'format', ARGV[1], 'state', 'draft', 'name', ARGV[2], 'columns', ARGV[3], 'created', ARGV[4])
redis.call('PEXPIRE', KEYS[1], ARGV[5])
