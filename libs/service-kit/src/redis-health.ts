import type { Cluster, Redis } from 'ioredis';
import type { Finding } from './finding';
import type { RedisClient } from './redis';

export const REDIS_FAULTS = ['unreachable', 'full', 'read-only'] as const;

export type RedisFault = (typeof REDIS_FAULTS)[number];

/** Redis refuses a script with this first line whenever it would refuse a write, so nothing need be written to ask. */
const WOULD_WRITE = '#!lua\nreturn 1';
const NEARLY_FULL = 0.8;

export interface RedisHealth {
  fault?: { cause: RedisFault; detail: string } | undefined;
  /** The share of `maxmemory` in use on the fullest master, if one has a limit and does not evict. */
  fullness?: number | undefined;
}

/** Whether every master would take a write now. A connection, or an answer to PING, shows no such thing. */
export async function examineRedis(redis: RedisClient): Promise<RedisHealth> {
  const masters = await Promise.all('nodes' in redis ? examineMasters(redis) : [examineNode(redis)]);
  const faults = masters.flatMap(({ fault }) => fault ?? []);
  const shares = masters.flatMap(({ fullness }) => fullness ?? []);
  return {
    fault: faults.find(({ cause }) => cause === 'unreachable') ?? faults[0],
    fullness: shares.length > 0 ? Math.max(...shares) : undefined,
  };
}

export function redisFinding(part: string, { fault, fullness = 0 }: RedisHealth): Finding {
  if (fault) return { part, state: fault.cause === 'unreachable' ? 'down' : 'not-ready', detail: fault.detail };
  if (fullness < NEARLY_FULL) return { part, state: 'up' };
  return { part, state: 'up', warning: `Redis's memory is over ${100 * NEARLY_FULL}% full. Then it refuses writes.` };
}

const unreachable = (detail: string): RedisHealth => ({ fault: { cause: 'unreachable', detail } });

/** By the map of slots, because the client drops a master that died from its list of nodes. */
function examineMasters(cluster: Cluster): Promise<RedisHealth>[] {
  const nodes = new Map(cluster.nodes().map((node) => [`${node.options.host}:${node.options.port}`, node]));
  const owners = new Set(cluster.slots.flatMap(([master]) => master ?? []));
  if (cluster.status !== 'ready' || owners.size === 0) return [Promise.resolve(unreachable('the Cluster is down'))];
  return [...owners].map(async (address) => {
    const node = nodes.get(address);
    const { fault, fullness } = node ? await examineNode(node, { inCluster: true }) : unreachable('does not answer');
    return { fullness, fault: fault && { ...fault, detail: `master ${address}: ${fault.detail}` } };
  });
}

async function examineNode(node: Redis, { inCluster = false } = {}): Promise<RedisHealth> {
  const [fault, clusterInfo, memory] = await Promise.all([
    node.eval(WOULD_WRITE, 0).then(() => undefined, faultOf),
    // A hosted Redis may forbid these two.
    inCluster ? node.cluster('INFO').catch(() => '') : '',
    node.info('memory').catch(() => ''),
  ]);
  if (clusterInfo.includes('cluster_state:fail')) return unreachable('says that the Cluster is down');
  return { fault, fullness: fullnessOf(memory) };
}

function faultOf({ message }: Error): RedisHealth['fault'] {
  if (message.startsWith('OOM ')) return { cause: 'full', detail: 'its memory is full' };
  if (message.startsWith('READONLY ')) return { cause: 'read-only', detail: 'is a replica, and takes no writes' };
  if (/^(MISCONF|NOREPLICAS) /.test(message)) return { cause: 'read-only', detail: message };
  // Other errors of the client's speak of its own options.
  return { cause: 'unreachable', detail: /^[A-Z]{3,} /.test(message) ? message : 'does not answer' };
}

function fullnessOf(info: string): number | undefined {
  const bytes = (field: string): number => Number(new RegExp(`^${field}:(\\d+)`, 'm').exec(info)?.[1] ?? 0);
  if (bytes('maxmemory') === 0 || !info.includes('maxmemory_policy:noeviction')) return undefined;
  return (bytes('used_memory') - bytes('mem_not_counted_for_evict')) / bytes('maxmemory');
}
