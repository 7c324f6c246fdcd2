import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { checkServerIdentity } from 'node:tls';
import { connect, credsAuthenticator, type NatsConnection, type NodeConnectionOptions } from '@nats-io/transport-node';
import { allOrNone, type NatsSettings } from './settings';

/** Rejects if NATS cannot be reached now. Once connected, it reconnects for ever. */
export async function connectNats(settings: NatsSettings, name: string): Promise<NatsConnection> {
  const urls = settings.GOTALT_NATS_URL.split(',').map((url) => new URL(url));
  const tls = tlsOptions(settings, urls);
  return connect({
    name,
    servers: urls.map((url) => url.host),
    ...credentials(settings, urls),
    ...(tls && { tls }),
    ...(settings.GOTALT_NATS_INBOX_PREFIX && { inboxPrefix: settings.GOTALT_NATS_INBOX_PREFIX }),
    timeout: 5000,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 500,
    // Credentials may be refused for a while as they are rotated.
    ignoreAuthErrorAbort: true,
    pingInterval: 5000,
    // A stack trace for every request costs more than it tells.
    noAsyncTraces: true,
  });
}

function credentials(settings: NatsSettings, urls: URL[]): NodeConnectionOptions {
  const { GOTALT_NATS_CREDS_FILE: credsFile, GOTALT_NATS_TOKEN: token } = settings;
  if (credsFile) return { authenticator: credsAuthenticator(() => readFileSync(credsFile)) };
  if (token) return { token };

  // The client itself ignores credentials in a URL.
  const url = urls.find(({ username }) => username);
  const user = settings.GOTALT_NATS_USER ?? decodeURIComponent(url?.username ?? '');
  const pass = settings.GOTALT_NATS_PASSWORD ?? decodeURIComponent(url?.password ?? '');
  if (pass) return { user, pass };
  // As for the NATS command line, `nats://word@host` gives a token.
  return user ? { token: user } : {};
}

function tlsOptions(settings: NatsSettings, urls: URL[]): NodeConnectionOptions['tls'] {
  const hasCertificate = allOrNone(settings, 'GOTALT_NATS_CERT_FILE', 'GOTALT_NATS_KEY_FILE');
  const { GOTALT_NATS_CA_FILE: caFile, GOTALT_NATS_CERT_FILE: certFile, GOTALT_NATS_KEY_FILE: keyFile } = settings;
  const wanted = hasCertificate || caFile !== undefined || urls.some((url) => url.protocol === 'tls:');
  if (!wanted) return undefined;
  const hosts = urls.map(({ hostname }) => hostname.replace(/^\[|\]$/g, ''));
  return { caFile, certFile, keyFile, ...(hosts.some(isIP) && { checkServerIdentity: namesOneOf(hosts) }) };
}

/** Given an IP address, the client would expect a certificate for "localhost". */
function namesOneOf(hosts: string[]): typeof checkServerIdentity {
  return (_dialled, certificate) => {
    const refusals = hosts.map((host) => checkServerIdentity(host, certificate));
    return refusals.includes(undefined) ? undefined : refusals[0];
  };
}
