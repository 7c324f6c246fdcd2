import { SERVICE_NAMES, SERVICES, type ServiceEntry, type ServiceName } from '@gotalt/service-kit/services';
import { addressSettings, grpcSettings, natsSettings, readSettings, redisSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';
import { findSystem, runningSystems } from '../../system';
import { probeWayOut } from './probe-way-out';
import { probeAdminPort, probeGrpc, probeRedis } from './probes';
import { readQueues } from './read-queues';
import { UNREAD_STORE } from './read-store';
import type { Health, Status } from './status';

const schema = z.object({
  ...natsSettings,
  ...redisSettings,
  ...grpcSettings,
  ...addressSettings('robots-service', 'fetch-gateway', 'image-checker', 'scheduler', 'research-crawler'),
});

const notSet = (variable: string): Health => ({ state: 'unknown', detail: `${variable} is not set` });

/** A running `up` says where every replica's probes are. Of any other system we see what the environment names. */
export async function readStatus(): Promise<Status> {
  const found = findSystem('GOTALT_NATS_URL');
  const local = runningSystems().find(({ env }) => env.GOTALT_NATS_URL === found.GOTALT_NATS_URL);
  const env = { ...local?.env, ...found };
  const settings = readSettings(schema, env);
  const reading = readQueues(settings);
  const wayOut = probeWayOut(env.GOTALT_FETCH_GATEWAY_ADDRESS, settings);

  async function replicasOf(name: ServiceName): Promise<Health[]> {
    const adminUrls = local?.adminUrls[name];
    if (adminUrls) return Promise.all(adminUrls.map(probeAdminPort));
    if (name === 'page-checker') return [(await reading).workers];
    const { addressVariable }: ServiceEntry = SERVICES[name];
    if (!addressVariable) return [{ state: 'unknown', detail: 'seen only by its own probes' }];
    const addresses = env[addressVariable]?.split(',');
    if (!addresses) return [notSet(addressVariable)];
    return Promise.all(addresses.map((address) => probeGrpc(address.trim(), settings)));
  }

  const [{ nats, queues, store = UNREAD_STORE }, redis, services] = await Promise.all([
    reading,
    env.GOTALT_REDIS_URL ? probeRedis(settings) : notSet('GOTALT_REDIS_URL'),
    Promise.all(SERVICE_NAMES.map(async (name) => (await replicasOf(name)).map((health) => ({ name, ...health })))),
  ]);
  const parts = [
    { name: 'nats', ...nats },
    { name: 'redis', ...redis },
    ...services.flat(),
    { name: 'way-out', ...(await wayOut) },
  ];
  const { pauses, holds, warnings } = store;
  return {
    healthy: parts.every(({ state }) => state === 'up' || state === 'unknown'),
    parts,
    queues,
    pauses,
    holds,
    warnings,
  };
}
