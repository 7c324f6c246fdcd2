import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import { FetchServiceDefinition } from '@gotalt/contracts';
import { connectGrpc } from '@gotalt/service-kit/grpc-client';
import type { GrpcSettings } from '@gotalt/service-kit/settings';
import type { Health } from './status';

/** A gateway may have to wait for a silent resolver and then a silent canary. */
const PATIENCE_MS = 15_000;

const NOT_SEEN: Health = { state: 'unknown', detail: 'seen only through fetch-gateway' };

/** Whether the gateways can reach the web. Each is asked, since one node's network can fail alone. */
export async function probeWayOut(gateways: string | undefined, settings: GrpcSettings): Promise<Health> {
  const answers = await Promise.all((gateways?.split(',') ?? []).map((address) => askAll(address.trim(), settings)));
  const known = answers.flat().filter((problem) => problem !== undefined);
  const [problem, ...others] = known.filter(Boolean);
  if (problem === undefined) return known.length > 0 ? { state: 'up' } : NOT_SEEN;
  return { state: 'down', detail: `on ${others.length + 1} of ${known.length} gateways, ${problem}` };
}

/** What each replica behind an address says is wrong: empty if nothing, and undefined if it does not answer. */
async function askAll(address: string, settings: GrpcSettings): Promise<(string | undefined)[]> {
  const [, host = '', port = ''] = /^\[?(.*?)\]?:(\d+)$/.exec(address) ?? [];
  if (isIP(host)) return [await ask(address, settings)];
  const named = { ...settings, GOTALT_GRPC_SERVER_NAME: settings.GOTALT_GRPC_SERVER_NAME ?? host };
  const replicas = await lookup(host, { all: true }).catch(() => []);
  return Promise.all(replicas.map(({ address: ip, family }) => ask(`${family === 6 ? `[${ip}]` : ip}:${port}`, named)));
}

async function ask(address: string, settings: GrpcSettings): Promise<string | undefined> {
  const { calls, close } = connectGrpc(FetchServiceDefinition, address, settings);
  try {
    const { cause, problem } = await calls.checkWayOut({}, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return cause && `${cause}: ${problem}`;
  } catch {
    return undefined;
  } finally {
    close();
  }
}
