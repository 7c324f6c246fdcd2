import { reservePort } from '@gotalt/local-servers';
import { Redis } from 'ioredis';
import { startRedis, type TestServer } from './test-servers';
import { waitFor } from './wait-for';

const MASTERS = 3;
const SLOTS = 16_384;

export interface ClusterNode extends TestServer {
  id: string;
  /** A connection to this node alone. */
  admin: Redis;
}

export interface TestCluster {
  /** As they began. Each has an equal range of slots. */
  masters: ClusterNode[];
  /** Each of the master at its position. */
  replicas: ClusterNode[];
  env: { GOTALT_REDIS_URL: string; GOTALT_REDIS_CLUSTER: string };
  /** Moves a slot a few keys at a time, as `redis-cli --cluster reshard` does. */
  moveSlot(slot: number, from: ClusterNode, to: ClusterNode): Promise<void>;
  stop(): Promise<void>;
}

/** A throw-away Redis Cluster of three masters with a replica each, which fails over within a few seconds. */
export async function startRedisCluster(): Promise<TestCluster> {
  const started = await Promise.all(Array.from({ length: 2 * MASTERS }, startNode));
  const [masters, replicas] = [started.slice(0, MASTERS), started.slice(MASTERS)];
  const edge = (at: number): number => Math.round((at * SLOTS) / MASTERS);
  for (const [at, { admin }] of masters.entries()) await admin.cluster('ADDSLOTSRANGE', edge(at), edge(at + 1) - 1);
  for (const { admin } of started) {
    for (const { port, busPort } of masters) await admin.call('CLUSTER', 'MEET', '127.0.0.1', port, busPort);
  }
  for (const [at, { admin }] of replicas.entries()) {
    await waitFor(() => admin.cluster('REPLICATE', masters[at]?.id ?? ''));
    await waitFor(async () => (await admin.info('replication')).includes('master_link_status:up'));
  }
  for (const { admin } of started) {
    await waitFor(async () => String(await admin.cluster('NODES')).match(/slave/g)?.length === MASTERS);
    await waitFor(async () => (await admin.cluster('INFO')).includes('state:ok'));
  }

  return {
    masters,
    replicas,
    env: { GOTALT_REDIS_URL: masters[0]?.url ?? '', GOTALT_REDIS_CLUSTER: 'true' },
    async moveSlot(slot, from, to) {
      await to.admin.cluster('SETSLOT', slot, 'IMPORTING', from.id);
      await from.admin.cluster('SETSLOT', slot, 'MIGRATING', to.id);
      for (let keys; (keys = await from.admin.cluster('GETKEYSINSLOT', slot, 10)).length > 0;) {
        await from.admin.call('MIGRATE', '127.0.0.1', to.port, '', 0, 5000, 'KEYS', ...keys);
      }
      for (const { admin } of [to, from]) await admin.cluster('SETSLOT', slot, 'NODE', to.id);
    },
    async stop() {
      await Promise.all(started.map((node) => node.stop()));
    },
  };
}

async function startNode(): Promise<ClusterNode & { busPort: number }> {
  const bus = await reservePort();
  const settings = {
    'cluster-enabled': 'yes',
    'cluster-port': bus.port,
    'cluster-node-timeout': 2000,
    'repl-diskless-sync-delay': 0,
  };
  const server = await startRedis({
    args: Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
  });
  const admin = new Redis(server.url).on('error', () => undefined);
  return {
    ...server,
    admin,
    id: await admin.cluster('MYID'),
    busPort: bus.port,
    async stop() {
      admin.disconnect();
      await server.stop();
      bus.release();
    },
  };
}
