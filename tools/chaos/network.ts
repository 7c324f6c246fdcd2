import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { startDnsServer, type DnsReply } from '@gotalt/testing/dns-server';
import { settingsFor, type ScriptedSite } from '@gotalt/testing/scripted-site';

/** How each part of the way out can fail: with an error at once, or by saying nothing. */
export type Manner = 'refuses' | 'is silent';

export interface Network {
  /** The world as it is reached through this network. */
  world: ScriptedSite;
  env: Record<string, string>;
  /** Set an entry to break that part, and delete it to mend it. */
  broken: { resolver?: Manner; egress?: Manner };
}

const DNS_FAULTS: Record<Manner, DnsReply> = { refuses: 'SERVFAIL', 'is silent': undefined };

/** A resolver and a relay in front of the world. While the relay is broken, no new connection gets through. */
export async function startNetwork(world: ScriptedSite): Promise<Network> {
  const broken: Network['broken'] = {};
  const dns = await startDnsServer((name) => {
    if (broken.resolver) return DNS_FAULTS[broken.resolver];
    return name.endsWith('.test') ? ['127.0.0.1'] : 'NXDOMAIN';
  });

  const relay = createServer((socket: Socket) => {
    socket.on('error', () => undefined);
    if (broken.egress === 'refuses') socket.resetAndDestroy();
    else if (broken.egress) socket.resume();
    else socket.pipe(connect(world.port, '127.0.0.1').on('error', () => socket.destroy())).pipe(socket);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const { port } = relay.address() as AddressInfo;

  const relayed: ScriptedSite = {
    ...world,
    port,
    url: (path = '/', host = 'site.test') => `http://${host}:${port}${path}`,
    async stop() {
      relay.close();
      await Promise.all([dns.stop(), world.stop()]);
    },
  };
  const env = { ...settingsFor(relayed), ...dns.env, GOTALT_CANARY_URL: relayed.url('/', 'open-canary.test') };
  return { world: relayed, env, broken };
}
