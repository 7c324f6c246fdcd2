-- Applies the writes that were worked out from one revision of a watch, unless it has changed since.
--
-- KEYS: watch; then the keys that are written
-- ARGV: the revision that was read or "", the new revision or "" if the writes delete the watch, the new totals; then for
--       each write: its command, its key's position in KEYS, how many arguments follow, and those
-- Reply: "changed", or "outdated" if the caller must read again
local watch, revisionRead, revision = KEYS[1], ARGV[1], ARGV[2]

local stored = redis.call('HGET', watch, 'revision') or ''
-- The client has sent this very call again, having lost its reply.
if stored == revision and revision ~= '' then return 'changed' end
if stored ~= revisionRead then return 'outdated' end

-- First, because a full Redis refuses only a script's first write, and so refuses all or nothing.
if revision ~= '' then redis.call('HSET', watch, 'revision', revision, 'totals', ARGV[3]) end
local at = 4
while at <= #ARGV do
  local last = at + 2 + tonumber(ARGV[at + 2])
  redis.call(ARGV[at], KEYS[tonumber(ARGV[at + 1])], unpack(ARGV, at + 3, last))
  at = last + 1
end
return 'changed'
