-- Removes events that NATS has accepted. By value, because another replica may be publishing the same ones.
--
-- KEYS: outbox
-- ARGV: the events, oldest first
-- Reply: nil
for _, event in ipairs(ARGV) do redis.call('LREM', KEYS[1], 1, event) end
