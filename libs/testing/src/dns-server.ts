import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import dns from 'dns-packet';

export interface DnsServer {
  /** The settings under which the gateway asks this server about every name. */
  env: Record<string, string>;
  stop(): Promise<void>;
}

/** A DNS server on loopback. It gives each name the IPv4 addresses that it is told to, or with `undefined` no answer. */
export async function startDnsServer(addressesOf: (name: string) => string[] | undefined): Promise<DnsServer> {
  const server = createSocket('udp4').on('message', (packet, from) => {
    const { id, questions = [] } = dns.decode(packet);
    const { name = '', type } = questions[0] ?? {};
    const answers = (type === 'A' ? addressesOf(name) : [])?.map((data) => ({
      name,
      type: 'A' as const,
      data,
      ttl: 0,
    }));
    if (answers) server.send(dns.encode({ id, type: 'response', questions, answers }), from.port, from.address);
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  return {
    env: { GOTALT_RESOLVE: '', GOTALT_DNS_SERVERS: `127.0.0.1:${server.address().port}` },
    async stop() {
      await once(server.close(), 'close');
    },
  };
}
