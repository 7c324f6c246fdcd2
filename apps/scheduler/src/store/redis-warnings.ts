import type { RedisClient } from '@gotalt/service-kit';

/** The ways in which this Redis could lose customers' pages. It asks with INFO, since hosted ones often forbid CONFIG. */
export async function redisWarnings(redis: RedisClient): Promise<string[]> {
  const nodes = 'nodes' in redis ? redis.nodes('master') : [redis];
  let info: string;
  try {
    info = (await Promise.all(nodes.map((node) => node.info()))).join('\n');
  } catch (error) {
    return [`Redis did not say whether it persists or evicts (${String(error)}). Monitored pages may not be safe.`];
  }

  const policy = /^maxmemory_policy:(?!noeviction)(\S+)/m.exec(info)?.[1];
  const warnings: string[] = [];
  if (policy) warnings.push(`Redis may evict keys (maxmemory-policy is ${policy}). Set it to noeviction.`);
  if (/^aof_enabled:0/m.test(info)) {
    warnings.push('Redis does not persist each write, so a restart can lose pages and pauses. Set appendonly to yes.');
  }
  return warnings;
}
