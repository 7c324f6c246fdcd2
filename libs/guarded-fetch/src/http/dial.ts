import { constants } from 'node:crypto';
import { connect, type Socket } from 'node:net';
import { connect as connectSecurely, createSecureContext, DEFAULT_CIPHERS, type SecureContext } from 'node:tls';
import { TimeLimit, unlessAborted } from '@gotalt/flow-control';
import { portOf, type AddressGuard } from '../guard/address-guard';
import { ipLiteral } from '../guard/address-rule';
import type { EgressProxy } from '../proxy/egress-proxy';
import type { Steps } from './steps';

/** Lookup and TLS included. It leaves a page time to be tried over http. */
const CONNECT_TIMEOUT_MS = 10_000;

export interface DialOptions {
  guard: AddressGuard;
  proxy?: EgressProxy;
  /** Certificate authorities to trust in place of Node's. */
  ca?: string;
}

export type Dial = (url: URL, signal: AbortSignal, steps?: Steps) => Promise<Socket>;

/** Returns the one function that opens a socket to a site: to an address that the guard approves, with verified TLS. */
export function createDialler({ guard, proxy, ca }: DialOptions): Dial {
  let secureContext: SecureContext | undefined;

  const open = (
    url: URL,
    signal: AbortSignal,
    { steps, tunnel }: { steps?: Steps; tunnel?: Socket },
  ): Promise<Socket> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      guard.checkLiteral(url);
      const literal = ipLiteral(url.hostname);
      const options = {
        host: literal ?? url.hostname,
        port: portOf(url),
        lookup: guard.lookupFor(url),
        // Node gives up on an address after 250 ms by default, which fails distant sites that have several.
        autoSelectFamily: true,
        autoSelectFamilyAttemptTimeout: 2500,
      };
      const secure = url.protocol === 'https:';
      const socket = secure
        ? connectSecurely({
            ...options,
            socket: tunnel,
            secureContext: (secureContext ??= browserLikeTls(ca)),
            // Stated, so that NODE_TLS_REJECT_UNAUTHORIZED cannot turn it off.
            rejectUnauthorized: true,
            // RFC 6066 section 3: a name, without its trailing dot.
            servername: literal ? undefined : url.hostname.replace(/\.$/, ''),
            ALPNProtocols: ['http/1.1'],
          })
        : connect(options);
      steps?.follow(socket, { resolves: literal === undefined, secure });

      const abort = (): void => void socket.destroy(signal.reason as Error);
      const timer = setTimeout(() => socket.destroy(timedOut()), CONNECT_TIMEOUT_MS);
      const settle = (error?: Error): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', abort);
        if (error) reject(error);
        else resolve(socket.setNoDelay());
      };
      signal.addEventListener('abort', abort);
      socket.once(secure ? 'secureConnect' : 'connect', () => settle()).on('error', settle);
    });
  if (!proxy) return (url, signal, steps) => open(url, signal, { steps });

  return async (url, signal, steps) => {
    const limit = new TimeLimit(CONNECT_TIMEOUT_MS, signal);
    let tunnel: Socket | undefined;
    try {
      if (!ipLiteral(url.hostname)) steps?.begin('resolve name');
      const addresses = await unlessAborted(guard.addressesOf(url), limit.signal);
      steps?.begin('connect');
      tunnel = await proxy.tunnel(addresses, portOf(url), limit.signal);
      if (url.protocol !== 'https:') return tunnel;
      steps?.begin('negotiate TLS');
      return await open(url, limit.signal, { tunnel });
    } catch (error) {
      tunnel?.destroy();
      throw limit.exceeded ? timedOut() : error;
    } finally {
      limit.clear();
    }
  };
}

function browserLikeTls(ca: string | undefined): SecureContext {
  return createSecureContext({
    ca,
    // Browsers offer no finite-field DHE. A server that is offered it may choose a group too small for OpenSSL.
    ciphers: `${DEFAULT_CIPHERS}:!DHE`,
    // Browsers do not insist on RFC 5746's extension.
    secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT,
  });
}

function timedOut(): Error {
  return Object.assign(new Error('The connection timed out.'), { code: 'ETIMEDOUT' });
}
