import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { isIP } from 'node:net';
import dns from 'dns-packet';

const RESPONSE_CODES = { SERVFAIL: 2, NXDOMAIN: 3, REFUSED: 5 } as const;

/** Addresses, of which those of the family that was asked for are sent; or an error; or with `undefined`, silence. */
export type DnsReply = string[] | keyof typeof RESPONSE_CODES | undefined;

export interface DnsServer {
  /** The settings under which the gateway asks this server about every name. */
  env: Record<string, string>;
  /** The name in each question so far. */
  asked: string[];
  stop(): Promise<void>;
}

/** A DNS server on loopback, which replies as it is told to. */
export async function startDnsServer(
  replyTo: (name: string, type: 'A' | 'AAAA') => DnsReply | Promise<DnsReply>,
): Promise<DnsServer> {
  const asked: string[] = [];
  let stopped = false;

  async function respond(packet: Buffer): Promise<Buffer | undefined> {
    const { id, questions = [] } = dns.decode(packet);
    const name = questions[0]?.name ?? '';
    const type = questions[0]?.type === 'AAAA' ? 'AAAA' : 'A';
    asked.push(name);
    const reply = await replyTo(name, type);
    if (reply === undefined) return undefined;
    if (typeof reply === 'string') return dns.encode({ id, type: 'response', questions, flags: RESPONSE_CODES[reply] });
    const addresses = reply.filter((address) => isIP(address) === (type === 'A' ? 4 : 6));
    return dns.encode({ id, type: 'response', questions, answers: addresses.map((data) => ({ name, type, data })) });
  }

  const server = createSocket('udp4').on('message', (packet, from) => {
    void respond(packet).then((response) => {
      if (response && !stopped) server.send(response, from.port, from.address);
    });
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  return {
    env: { GOTALT_RESOLVE: '', GOTALT_DNS_SERVERS: `127.0.0.1:${server.address().port}` },
    asked,
    async stop() {
      stopped = true;
      await once(server.close(), 'close');
    },
  };
}
