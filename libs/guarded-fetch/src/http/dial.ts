import { constants } from 'node:crypto';
import { connect, type Socket } from 'node:net';
import { connect as connectSecurely, createSecureContext, DEFAULT_CIPHERS, type SecureContext } from 'node:tls';
import { portOf, type AddressGuard } from '../guard/address-guard';
import { ipLiteral } from '../guard/address-rule';
import type { Steps } from './steps';

/** Lookup and TLS included. It leaves a page time to be tried over http. */
const CONNECT_TIMEOUT_MS = 10_000;

export interface DialOptions {
  guard: AddressGuard;
  /** Certificate authorities to trust in place of Node's. */
  ca?: string;
}

export type Dial = (url: URL, signal: AbortSignal, steps?: Steps) => Promise<Socket>;

/** Returns the one function that opens a socket to a site: to an address that the guard approves, with verified TLS. */
export function createDialler({ guard, ca }: DialOptions): Dial {
  let secureContext: SecureContext | undefined;

  return (url, signal, steps) =>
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
