import { certificateFinding, validitiesOf } from '@gotalt/service-kit/certificates';
import { SERVICE_NAMES, SERVICES, type ServiceEntry, type ServiceName } from '@gotalt/service-kit/services';
import { addressSettings, grpcSettings, natsSettings, readSettings, redisSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';
import { findSystem, runningSystems } from '../../system';
import { partRows, withAnswers } from './combine';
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

/**
 * A running `up` says where every replica's probes are. Of any other system we see what the environment
 * names, and what the replicas tell through NATS.
 */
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
    const [probed, { answers }] = await Promise.all([probe(name), reading]);
    const own = answers.filter(({ service }) => service === name);
    return withAnswers(probed, own);
  }

  async function probe(name: ServiceName): Promise<Health[]> {
    if (name === 'page-checker') return [(await reading).workers];
    const { addressVariable }: ServiceEntry = SERVICES[name];
    if (!addressVariable) return [{ state: 'unknown', detail: 'seen only by its own probes' }];
    const addresses = env[addressVariable]?.split(',');
    if (!addresses) return [notSet(addressVariable)];
    return Promise.all(addresses.map((address) => probeGrpc(address.trim(), settings)));
  }

  const [{ nats, queues, store = UNREAD_STORE, answers }, redis, services] = await Promise.all([
    reading,
    env.GOTALT_REDIS_URL ? probeRedis(settings) : [],
    Promise.all(SERVICE_NAMES.map(async (name) => (await replicasOf(name)).map((health) => ({ name, ...health })))),
  ]);
  const findings = [
    redis,
    validitiesOf(settings).map((validity) => certificateFinding(validity)),
    answers.flatMap((answer) => answer.findings),
  ].flat();
  const address = env.GOTALT_REDIS_URL && { address: new URL(settings.GOTALT_REDIS_URL).host };
  const parts = [
    { name: 'nats', ...nats },
    ...partRows('redis', findings, { ...notSet('GOTALT_REDIS_URL'), ...address }),
    ...partRows('cache-redis', findings),
    ...services.flat(),
    { name: 'way-out', ...(await wayOut) },
    ...partRows('certificates', findings),
  ];
  const { pauses, holds, warnings } = store;
  return {
    healthy: parts.every(({ state }) => state === 'up' || state === 'unknown'),
    unseen: parts.filter(({ state }) => state === 'unknown').map(({ name }) => name),
    parts,
    queues,
    pauses,
    holds,
    warnings: [...warnings, ...new Set(findings.flatMap(({ warning }) => warning ?? []))],
  };
}
