-- Removes a campaign unless it is running.
--
-- KEYS: campaign, then all its other keys
-- Reply: 'deleted' or 'running'
if redis.call('HGET', KEYS[1], 'state') == 'running' then return 'running' end
redis.call('UNLINK', unpack(KEYS))
return 'deleted'
