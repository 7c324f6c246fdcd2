import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import type { Env } from './isolated-env';
import { startNatsCluster } from './nats-cluster';
import { startRedisCluster } from './redis-cluster';
import { waitFor } from './wait-for';

export interface Clusters {
  env: Record<string, string>;
  stop(): Promise<void>;
}

/** NATS and Redis as operators run them, except for a server whose URL is given. */
export async function startClusters(given: Env = {}): Promise<Clusters> {
  const [nats, redis] = await Promise.all([
    given.GOTALT_NATS_URL ? undefined : startNatsWithLeader(),
    given.GOTALT_REDIS_URL ? undefined : startRedisCluster(),
  ]);
  return {
    env: { ...nats?.env, ...redis?.env },
    async stop() {
      await Promise.all([nats?.stop(), redis?.stop()]);
    },
  };
}

async function startNatsWithLeader(): Promise<Clusters> {
  const nodes = await startNatsCluster();
  const servers = nodes.map(({ url }) => url);
  const nats = await connect({ servers });
  await waitFor(() => jetstreamManager(nats, { timeout: 1000 }), { timeoutMs: 60_000 }).finally(() => nats.close());
  return {
    env: { GOTALT_NATS_URL: servers.join(','), GOTALT_STREAM_REPLICAS: String(nodes.length) },
    async stop() {
      await Promise.all(nodes.map((node) => node.stop()));
    },
  };
}
