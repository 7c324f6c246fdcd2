import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { reservePort, startNats, startRedis, waitFor } from '@gotalt/testing';
import { selfSigned, signedBy } from '@gotalt/testing/certificates';
import { Redis } from 'ioredis';
import { connectNats } from '../src/nats';
import { cacheRedisOf, openRedis } from '../src/redis';
import { logged, probe, useFixture } from './fixture';
import { natsOperator } from './fixture/operator';

const { start, using, connect } = useFixture();
const folder = mkdtempSync(join(tmpdir(), 'gotalt-credentials-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function authority(name) {
  const ca = selfSigned(name);
  const { cert, key } = signedBy(ca, 'gotaltbot.test', '127.0.0.1');
  return { ca: saved(`${name}.ca`, ca.cert), cert: saved(`${name}.cert`, cert), key: saved(`${name}.key`, key) };
}

const ours = authority('ours');
const foreign = authority('foreign');

describe('NATS', () => {
  const attempt = (url, settings = {}) =>
    connectNats({ GOTALT_NATS_URL: url, ...settings }, 'test').then(
      (nats) => nats.close().then(() => 'connected'),
      (error) => error.message,
    );

  it('takes a user and password from settings or from the URL', async () => {
    const { url } = await using(startNats({ args: ['--user', 'bot', '--pass', 'p@ss'] }));
    expect(await attempt(url, { GOTALT_NATS_USER: 'bot', GOTALT_NATS_PASSWORD: 'p@ss' })).toBe('connected');
    expect(await attempt(url.replace('//', '//bot:p%40ss@'))).toBe('connected');
    expect(await attempt(url.replace('//', '//bot:wrong@'))).toMatch(/Authorization Violation/);
  });

  it('takes a token', async () => {
    const { url } = await using(startNats({ args: ['--auth', 'right'] }));
    expect(await attempt(url, { GOTALT_NATS_TOKEN: 'right' })).toBe('connected');
    expect(await attempt(url, { GOTALT_NATS_TOKEN: 'wrong' })).toMatch(/Authorization Violation/);
  });

  it('takes a .creds file', async () => {
    // Making keys blocks for seconds on a busy machine, which times out a connection that begins straight after.
    const [{ config, creds }, stranger] = [natsOperator(), natsOperator()];
    const { url } = await using(startNats({ config }));
    expect(await attempt(url, { GOTALT_NATS_CREDS_FILE: saved('right.creds', creds) })).toBe('connected');
    const wrong = saved('wrong.creds', stranger.creds);
    expect(await attempt(url, { GOTALT_NATS_CREDS_FILE: wrong })).toMatch(/Authorization Violation/);
  });

  it('checks certificates at both ends', async () => {
    const args = ['--tlsverify', '--tlscert', ours.cert, '--tlskey', ours.key, '--tlscacert', ours.ca];
    const { url } = await using(startNats({ args }));
    const tls = ({ ca, cert, key }) => ({
      GOTALT_NATS_CA_FILE: ca,
      GOTALT_NATS_CERT_FILE: cert,
      GOTALT_NATS_KEY_FILE: key,
    });
    expect(await attempt(url, tls(ours))).toBe('connected');
    expect(await attempt(url.replace('127.0.0.1', 'localhost'), tls(ours))).toMatch(/does not match/);
    expect(await attempt(url, tls({ ...ours, ca: foreign.ca }))).toMatch(/certificate/);
    expect(await attempt(url, tls({ ...foreign, ca: ours.ca }))).not.toBe('connected');
    expect(await attempt(url, tls({ ...ours, key: undefined }))).toMatch(/^GOTALT_NATS_KEY_FILE: must be set/);
  });

  it('does not fall back to plain text when the URL says tls', async () => {
    const { url } = await using(startNats());
    expect(await attempt(url.replace('nats:', 'tls:'))).toMatch(/tls/);
  });
});

describe('Redis', () => {
  async function attempt(url, settings = {}, work = (redis) => redis.ping()) {
    const redis = openRedis({ GOTALT_REDIS_URL: url, ...settings });
    const outcome = await once(redis, 'ready').then(
      () => work(redis),
      (error) => (error.lastNodeError ?? error).message,
    );
    redis.on('error', () => undefined).disconnect();
    return outcome;
  }

  it('takes a password, or a user and password, from settings or from the URL', async () => {
    const args = ['--requirepass', 'p@ss', '--user', 'bot', 'on', '>own', '+@all'];
    const { url } = await using(startRedis({ args }));
    expect(await attempt(url, { GOTALT_REDIS_PASSWORD: 'p@ss' })).toBe('PONG');
    expect(await attempt(url.replace('//', '//:p%40ss@'))).toBe('PONG');
    expect(await attempt(url, { GOTALT_REDIS_USER: 'bot', GOTALT_REDIS_PASSWORD: 'own' })).toBe('PONG');
    expect(await attempt(url, { GOTALT_REDIS_PASSWORD: 'wrong' })).toMatch(/WRONGPASS/);
    expect(await attempt(url)).toMatch(/NOAUTH/);
  });

  it("checks the server's certificate", async () => {
    const files = ['--tls-cert-file', ours.cert, '--tls-key-file', ours.key, '--tls-auth-clients', 'no'];
    const { url } = await using(startRedis({ args: (port) => ['--port', '0', '--tls-port', String(port), ...files] }));
    const secure = url.replace('redis:', 'rediss:');
    expect(await attempt(secure, { GOTALT_REDIS_CA_FILE: ours.ca })).toBe('PONG');
    expect(await attempt(secure, { GOTALT_REDIS_CA_FILE: foreign.ca })).toMatch(/certificate/);
    expect(await attempt(secure)).toMatch(/certificate/);
  });

  it('reaches every node of a cluster from the address of one', async () => {
    const nodes = await Promise.all(
      [0, 8192].map(async (firstSlot) => {
        const bus = await reservePort();
        const args = ['--cluster-enabled', 'yes', '--cluster-port', String(bus.port), '--requirepass', 'right'];
        const server = await using(startRedis({ args }));
        const admin = new Redis(server.url, { password: 'right' });
        await admin.cluster('ADDSLOTSRANGE', firstSlot, firstSlot + 8191);
        return { server, bus, admin };
      }),
    );
    const [first, second] = nodes;
    await first.admin.cluster('MEET', '127.0.0.1', second.server.port, second.bus.port);
    for (const { admin } of nodes) await waitFor(async () => (await admin.cluster('INFO')).includes('state:ok'));

    const cluster = (password) => ({ GOTALT_REDIS_CLUSTER: true, GOTALT_REDIS_PASSWORD: password });
    const write = (redis) => Promise.all([redis.set('a', '1'), redis.set('b', '1')]);
    expect(await attempt(first.server.url, cluster('right'), write)).toEqual(['OK', 'OK']);
    expect(await Promise.all(nodes.map(({ admin }) => admin.dbsize()))).toEqual([1, 1]);
    expect(await attempt(first.server.url, cluster('wrong'))).toMatch(/WRONGPASS/);
    for (const { admin, bus } of nodes) {
      admin.disconnect();
      bus.release();
    }
  });

  it("keeps the first Redis's password from the cache's own", () => {
    const settings = { GOTALT_REDIS_URL: 'redis://first', GOTALT_REDIS_PASSWORD: 'secret' };
    expect(cacheRedisOf(settings)).toEqual(settings);
    const own = cacheRedisOf({ ...settings, GOTALT_CACHE_REDIS_URL: 'redis://cache' });
    expect(own).toEqual({ GOTALT_REDIS_URL: 'redis://cache' });
  });
});

it('leaves a service with wrong passwords unready, logging why and never the passwords', async () => {
  const nats = await using(startNats({ args: ['--user', 'bot', '--pass', 'right'] }));
  const redis = await using(startRedis({ args: ['--requirepass', 'right'] }));
  const service = await start(
    {
      FIXTURE_CONNECTS: 'true',
      GOTALT_NATS_URL: nats.url.replace('//', '//bot:hunter2@'),
      GOTALT_REDIS_URL: redis.url.replace('//', '//:hunter2@'),
    },
    { wait: false },
  );
  expect((await waitFor(() => logged(service, 'Waiting for NATS'))).cause).toMatch(/Authorization Violation/);
  expect((await waitFor(() => logged(service, 'Waiting for Redis'))).cause).toMatch(/WRONGPASS/);
  expect(await probe(service, '/readyz')).toBe(503);
  expect(JSON.stringify(service.logs)).not.toContain('hunter2');
});

describe('gRPC', () => {
  const tls = ({ ca, cert, key }) => ({
    GOTALT_GRPC_CA_FILE: ca,
    GOTALT_GRPC_CERT_FILE: cert,
    GOTALT_GRPC_KEY_FILE: key,
  });

  it('with mutual TLS, joins only ends that the same authority signed', async () => {
    const { address, pid } = await start(tls(ours));
    const attempt = (settings) =>
      connect(address, settings)
        .ask()
        .catch(() => 'refused');
    expect(await attempt(tls(ours))).toBe(pid);
    expect(await attempt({ ...tls(ours), GOTALT_GRPC_SERVER_NAME: 'gotaltbot.test' })).toBe(pid);
    expect(await attempt({ ...tls(ours), GOTALT_GRPC_SERVER_NAME: 'other.test' })).toBe('refused');
    expect(await attempt(tls({ ...foreign, ca: ours.ca }))).toBe('refused');
    expect(await attempt(tls({ ...ours, ca: foreign.ca }))).toBe('refused');
    expect(await attempt({})).toBe('refused');
  });

  it.each([
    ['no authority', { ...ours, ca: undefined }, 'GOTALT_GRPC_CA_FILE: must be set'],
    ["another certificate's key", { ...ours, key: foreign.key }, 'must be a PEM certificate and its key'],
  ])('refuses settings with %s', (_case, files, message) => {
    expect(() => connect('127.0.0.1:1', tls(files))).toThrow(message);
  });
});
