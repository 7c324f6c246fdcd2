import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startNats, startRedis, waitFor } from '@gotalt/testing';
import { selfSigned, signedBy, signedUntil } from '@gotalt/testing/certificates';
import { certificateFinding, validitiesOf } from '../src/certificates';
import { connectNats } from '../src/nats';
import { openRedis } from '../src/redis';
import { logged, probe, useFixture } from './fixture';

const { start, using, connect } = useFixture();
const folder = mkdtempSync(join(tmpdir(), 'gotalt-renewal-'));
afterAll(() => rmSync(folder, { recursive: true }));

const [first, second] = [selfSigned('first'), selfSigned('second')];
const [ofFirst, ofSecond] = [first, second].map((ca) => ({ ca: ca.cert, ...signedBy(ca, '127.0.0.1') }));
const expired = { ca: first.cert, ...signedUntil(new Date(Date.now() - 60_000), first, '127.0.0.1') };

/** Writes over the files of that name, and gives their paths. */
function save(name, pems) {
  const paths = {};
  for (const part of ['ca', 'cert', 'key']) writeFileSync((paths[part] = join(folder, `${name}.${part}`)), pems[part]);
  return paths;
}

const settingsOf = (server, { ca, cert, key }) => ({
  [`GOTALT_${server}_CA_FILE`]: ca,
  [`GOTALT_${server}_CERT_FILE`]: cert,
  [`GOTALT_${server}_KEY_FILE`]: key,
});
const grpc = (name, pems) => settingsOf('GRPC', save(name, pems));

async function secondsLeft({ adminUrl }) {
  const text = await (await fetch(`${adminUrl}/metrics`)).text();
  return Number(/^gotalt_certificate_time_left\w*\{.*GOTALT_GRPC_CERT_FILE.*\} (\S+)/m.exec(text)[1]);
}

it('is unready while its gRPC certificate has expired, says so, and takes a renewed one with no restart', async () => {
  const service = await start(grpc('expiring', expired));
  const { ask } = connect(service.address, grpc('caller', ofFirst));
  await expect(ask()).rejects.toThrow(/expired/);
  expect((await (await fetch(`${service.adminUrl}/readyz`)).json()).waitingFor).toEqual(['a valid gRPC certificate']);
  expect(logged(service, 'A certificate needs renewing').cause).toMatch(/^GOTALT_GRPC_CERT_FILE expired at/);
  expect(await secondsLeft(service)).toBeLessThan(0);

  save('expiring', ofFirst);
  expect(await waitFor(ask)).toBe(service.pid);
  await waitFor(() => logged(service, 'A certificate was renewed'));
  expect(await probe(service, '/readyz')).toBe(200);
  expect(await secondsLeft(service)).toBeGreaterThan(80_000);
});

it('moves a running gRPC client and server to another authority', async () => {
  const service = await start({ ...grpc('server', ofFirst), GOTALT_GRPC_MAX_CONNECTION_AGE_MS: '200' });
  const { ask } = connect(service.address, grpc('client', ofFirst));
  expect(await ask()).toBe(service.pid);
  save('server', ofSecond);
  await waitFor(() => ask().then(() => false, Boolean));
  save('client', ofSecond);
  expect(await waitFor(ask)).toBe(service.pid);
});

it.each([
  ["another certificate's key", { key: ofSecond.key }],
  ['an empty authority', { ca: '' }],
  ['an empty certificate', { cert: '' }],
])('keeps serving with the old files when the renewal has %s', async (name, spoilt) => {
  const service = await start(grpc(name, ofFirst));
  save(name, { ...ofFirst, ...spoilt });
  expect((await waitFor(() => logged(service, 'A certificate needs renewing'))).cause).toMatch(/old ones stay in use/);
  expect(await connect(service.address, grpc('caller', ofFirst)).ask()).toBe(service.pid);
  expect(await probe(service, '/readyz')).toBe(200);
});

it('reconnects to NATS and Redis with renewed files', async () => {
  const files = save('servers', ofFirst);
  const redisTls = ['--tls-cert-file', files.cert, '--tls-key-file', files.key, '--tls-auth-clients', 'no'];
  const servers = await Promise.all([
    using(
      startNats({ args: ['--tlsverify', '--tlscert', files.cert, '--tlskey', files.key, '--tlscacert', files.ca] }),
    ),
    using(startRedis({ args: (port) => ['--port', '0', '--tls-port', String(port), ...redisTls] })),
  ]);
  const nats = await connectNats({ GOTALT_NATS_URL: servers[0].url, ...settingsOf('NATS', files) }, 'test');
  const redis = openRedis({ GOTALT_REDIS_URL: servers[1].url, GOTALT_REDIS_CA_FILE: files.ca });
  try {
    await once(redis, 'ready');
    redis.on('error', () => undefined);
    save('servers', ofSecond);
    await Promise.all(servers.map((server) => server.restart()));
    expect(await waitFor(() => redis.ping())).toBe('PONG');
    expect(await waitFor(() => nats.rtt().then(() => 'answered'))).toBe('answered');
  } finally {
    redis.disconnect();
    await nats.close();
  }
});

it('judges a chain by the link that expires first, and a bundle of authorities by the last', () => {
  const both = ofFirst.cert + expired.cert;
  const validities = validitiesOf(settingsOf('NATS', save('both', { ca: both, cert: both, key: '' })));
  const [bundle, chain] = validities.map((validity) => certificateFinding(validity));
  expect([bundle, chain.state]).toEqual([{ part: 'certificates', state: 'up' }, 'down']);
  expect(certificateFinding(validities[0], validities[0].until - 60_000).warning).toMatch(/CA_FILE expires at/);
});
