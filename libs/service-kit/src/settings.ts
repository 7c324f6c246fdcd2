// Groups of settings, to spread into a service's own: `z.object({ ...natsSettings, GOTALT_OWN: ... })`.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { grpcTarget } from './grpc-target';
import { SettingsError } from './read-settings';
import { SERVICES, type AddressVariable, type GrpcServiceName } from './services';

export { readSettings, SettingsError } from './read-settings';

type Values<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

const text = z.string().optional();
const port = z.coerce.number().int().min(0).max(65_535).optional();
const milliseconds = z.coerce.number().int().min(0).max(86_400_000);
const file = z.string().refine(isReadable, 'must name a file that can be read').optional();
const flag = z.stringbool().default(false);

const natsUrls = z
  .string()
  .refine(
    (urls) => urls.split(',').every((url) => isUrl(url, ['nats:', 'tls:'])),
    'must be one or more URLs such as nats://127.0.0.1:4222, separated by commas',
  );
const redisUrl = z
  .string()
  .refine((url) => isUrl(url, ['redis:', 'rediss:']), 'must be a URL such as redis://127.0.0.1:6379');

/** Every service reads these without asking. */
export const commonSettings = {
  GOTALT_HOST: z.string().default('127.0.0.1').describe('The address to listen on. In a container, `0.0.0.0` or `::`.'),
  GOTALT_PORT: port.describe("The port for gRPC or, in web, HTTP. By default the service's usual one."),
  GOTALT_ADMIN_PORT: port.describe("The port for probes and metrics. By default the service's usual one."),
  GOTALT_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error']))
    .default('info')
    .describe('The least level that is logged: `debug`, `info`, `warn` or `error`.'),
  GOTALT_DRAIN_DELAY_MS: milliseconds
    .default(0)
    .describe('After SIGTERM, how long to go on serving while unready, so that callers can move away.'),
  GOTALT_DRAIN_TIMEOUT_MS: milliseconds.default(100_000).describe('After that, how long work in hand may take.'),
  GOTALT_GRPC_MAX_CONNECTION_AGE_MS: milliseconds
    .min(100)
    .default(60_000)
    .describe('How often gRPC callers are made to reconnect, which is when they find new replicas.'),
};

/** Every service reads these too, as does any other gRPC caller. */
export const grpcSettings = {
  GOTALT_GRPC_CA_FILE: file.describe('Turns on mutual TLS for gRPC: the authority that signs both ends, as PEM.'),
  GOTALT_GRPC_CERT_FILE: file.describe(
    "This process's certificate, as server and as client. A renewal needs no restart.",
  ),
  GOTALT_GRPC_KEY_FILE: file.describe('The key of that certificate.'),
  GOTALT_GRPC_SERVER_NAME: text.describe(
    "The name to expect in servers' certificates, if not the one dialled. Set it when dialling IP addresses.",
  ),
};

export const natsSettings = {
  GOTALT_NATS_URL: natsUrls
    .default('nats://127.0.0.1:4222')
    .describe('NATS servers, separated by commas. `tls://` insists on TLS.'),
  GOTALT_NATS_USER: text.describe('The NATS user, if it is not in the URL.'),
  GOTALT_NATS_PASSWORD: text.describe("That user's password."),
  GOTALT_NATS_TOKEN: text.describe('A NATS token, in place of a user.'),
  GOTALT_NATS_CREDS_FILE: file.describe('A NATS `.creds` file, in place of a user. Read at each connection.'),
  GOTALT_NATS_CA_FILE: file.describe("The authority that signs NATS's certificate, as PEM. Insists on TLS."),
  GOTALT_NATS_CERT_FILE: file.describe('A client certificate for NATS.'),
  GOTALT_NATS_KEY_FILE: file.describe('The key of that certificate.'),
  GOTALT_NATS_INBOX_PREFIX: z
    .string()
    .regex(/^[\w-]+(\.[\w-]+)*$/, 'must be a subject with no wildcard, such as _INBOX_billing')
    .optional()
    .describe('The prefix of reply subjects, for a user who may not subscribe to `_INBOX.>`.'),
};

export const redisSettings = {
  GOTALT_REDIS_URL: redisUrl.default('redis://127.0.0.1:6379').describe('Redis. `rediss://` insists on TLS.'),
  GOTALT_REDIS_USER: text.describe('The Redis user, if it is not in the URL.'),
  GOTALT_REDIS_PASSWORD: text.describe('The Redis password, if it is not in the URL.'),
  GOTALT_REDIS_CA_FILE: file.describe("The authority that signs Redis's certificate, as PEM. Insists on TLS."),
  GOTALT_REDIS_CLUSTER: flag.describe('Whether the URL names a node of a Redis Cluster.'),
};

export const cacheRedisSettings = {
  GOTALT_CACHE_REDIS_URL: redisUrl
    .optional()
    .describe('A second Redis for the robots.txt cache, which may evict. By default the cache is in the first.'),
  GOTALT_CACHE_REDIS_USER: text.describe('As `GOTALT_REDIS_USER`, for that second Redis.'),
  GOTALT_CACHE_REDIS_PASSWORD: text.describe('As `GOTALT_REDIS_PASSWORD`, for that second Redis.'),
  GOTALT_CACHE_REDIS_CA_FILE: file.describe('As `GOTALT_REDIS_CA_FILE`, for that second Redis.'),
  GOTALT_CACHE_REDIS_CLUSTER: flag.describe('As `GOTALT_REDIS_CLUSTER`, for that second Redis.'),
};

/** Where the named services are, such as `GOTALT_FETCH_GATEWAY_ADDRESS`. */
export function addressSettings<Name extends GrpcServiceName>(
  ...names: Name[]
): Record<AddressVariable<Name>, z.ZodDefault<z.ZodString>> {
  const entries = names.map((name) => [
    SERVICES[name].addressVariable,
    z
      .string()
      .refine(grpcTarget, 'must be name:port, or a list of IP addresses with ports, separated by commas')
      .default(`127.0.0.1:${SERVICES[name].port}`)
      .describe(`Where ${name} is: a DNS name and port, or IP addresses with ports, separated by commas.`),
  ]);
  return Object.fromEntries(entries) as Record<AddressVariable<Name>, z.ZodDefault<z.ZodString>>;
}

export type CommonSettings = Values<typeof commonSettings> & GrpcSettings;
export type GrpcSettings = Values<typeof grpcSettings>;
export type NatsSettings = Values<typeof natsSettings>;
export type RedisSettings = Values<typeof redisSettings>;
export type CacheRedisSettings = Values<typeof cacheRedisSettings>;

/** Whether the variables are set. Some without the rest is refused: it must not quietly mean "no TLS". */
export function allOrNone<Settings>(settings: Settings, ...variables: (keyof Settings & string)[]): boolean {
  const missing = variables.filter((variable) => settings[variable] === undefined);
  const given = variables.find((variable) => !missing.includes(variable));
  if (given && missing.length > 0) {
    throw new SettingsError(missing.map((variable) => `${variable}: must be set when ${given} is`).join('\n'));
  }
  return given !== undefined;
}

function isUrl(value: string, protocols: string[]): boolean {
  try {
    const { protocol, hostname, username, password } = new URL(value);
    decodeURIComponent(`${username}:${password}`);
    return protocols.includes(protocol) && hostname !== '';
  } catch {
    return false;
  }
}

function isReadable(path: string): boolean {
  try {
    readFileSync(path);
    return true;
  } catch {
    return false;
  }
}
