import { createClient } from '@gotalt/client';
import { runCli, startNats, startRedis, startService, startSystem, waitFor } from '@gotalt/testing';
import { page, picture, send, settingsFor, startSite } from '@gotalt/testing/scripted-site';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { Redis } from 'ioredis';

let nats, redis, site, system, client;

beforeAll(async () => {
  [nats, redis, site] = await Promise.all([
    startNats({ config: 'jetstream { max_file_store: 40M }' }),
    startRedis(),
    startSite({ '/': page() }),
  ]);
  const sizes = { GOTALT_QUEUE_MAX_BYTES: '1048576', GOTALT_RECORD_MAX_BYTES: '1048576' };
  system = await startSystem({
    services: ['robots-service', 'fetch-gateway', 'image-checker', 'page-checker', 'scheduler', 'research-crawler'],
    env: { ...settingsFor(site), ...sizes, GOTALT_NATS_URL: nats.url, GOTALT_REDIS_URL: redis.url },
  });
  client = createClient(system.env);
}, 180_000);

afterAll(async () => {
  await client?.close();
  await system?.stop();
  await Promise.all([nats, redis, site].map((server) => server.stop()));
});

const cli = (...args) => runCli(args, { env: { GOTALT_NATS_URL: nats.url } });
const check = (host) => waitFor(() => client.check({ kind: 'CHECK_KIND_HEADINGS', url: site.url('/', host) }));
const monitored = async () => (await client.monitoring.listAll('oaks').next()).value.pages;

it('loses no work to a pause, even one that comes between two redirects', async () => {
  const waiting = [];
  const moveOn = (response) => response.writeHead(302, { location: '/' }).end();
  site.routes['/old'] = (response) => waiting.push(response);
  await client.monitoring.addPages('oaks', [site.url('/old', 'monitored.test')]);
  const { campaign } = await client.research.start({ rows: [{ address: site.url('/old', 'researched.test') }] });
  const researched = async () => (await client.research.sites(campaign.id).next()).value;
  await waitFor(() => waiting.length === 2);

  await client.pause('all', { note: 'Incident 12' });
  site.routes['/old'] = moveOn;
  waiting.forEach(moveOn);
  await waitFor(() => system.logs('page-checker').filter(({ reason }) => reason === 'expired').length === 2);
  expect(await check('visited.test')).toMatchObject({ status: 'CHECK_STATUS_BLOCKED', reason: 'operator-hold' });
  expect((await client.monitoring.addSite('oaks', site.url('/', 'added.test'))).result.message).toContain('paused');
  const [resumed, status] = await Promise.all([cli('resume', 'Monitoring'), cli('status')]);
  expect(resumed.stdout).toContain('stays stopped until "gotaltbot resume all"');
  expect(status.stdout).toMatch(/All fetching is paused, since .* Note: Incident 12/);
  expect(await monitored()).toMatchObject([{ status: 'PAGE_STATUS_WAITING' }]);
  expect((await researched()).endedAt).toBeUndefined();
  expect(site.paths().sort()).toEqual(['/old', '/old', '/robots.txt', '/robots.txt']);

  expect(await client.resume('all')).toEqual([]);
  await waitFor(async () => (await monitored())[0].status === 'PAGE_STATUS_CHECKED');
  expect(await waitFor(async () => (await researched()).endedAt && researched())).toMatchObject({ reason: '' });
}, 120_000);

it('checks a monitored page again if a pause came before its images', async () => {
  const gallery = page('<img src="/oak.svg" alt="An oak">');
  let answer;
  site.routes['/oak.svg'] = picture;
  site.routes['/gallery'] = (response) =>
    (answer = () => send(response, { headers: { 'content-type': 'text/html' }, body: gallery }));
  await client.monitoring.addPages('oaks', [site.url('/gallery', 'gallery.test')]);
  await waitFor(() => answer);
  await client.pause('monitoring', { note: 'Incident 13' });
  site.routes['/gallery'] = gallery;
  answer();
  await waitFor(() => system.logs('page-checker').some((entry) => entry.site === 'gallery.test'));
  await client.resume('monitoring');
  await waitFor(() => site.paths('gallery.test').includes('/oak.svg'));
  expect(site.paths('gallery.test')).toEqual(['/robots.txt', '/gallery', '/gallery', '/oak.svg']);
}, 120_000);

it("keeps a hold and a pause through the loss of Redis's data, and then of NATS's with the gateway", async () => {
  expect(await cli('site', 'hold', 'held.test', '--note', 'Asked')).toMatchObject({ code: 0, stderr: '' });
  await client.pause('research', { note: 'Budget' });
  await redis.wipe();
  await redis.restart();
  const copy = new Redis(redis.url);
  await waitFor(async () => {
    const entries = (await copy.hvals('gotalt:stops:v1')).join();
    return entries.includes('held.test') && entries.includes('Budget');
  }).finally(() => copy.disconnect());

  await Promise.all([system.kill('fetch-gateway'), nats.wipe()]);
  await Promise.all([nats.restart(), system.restart('fetch-gateway')]);
  expect([(await check('held.test')).reason, (await check('free.test')).reason]).toEqual(['operator-hold', '']);
  expect(site.paths('held.test')).toEqual([]);
  expect(await waitFor(() => client.holds())).toMatchObject([{ site: 'held.test', note: 'Asked' }]);
  expect(await client.pauses()).toMatchObject([{ scope: 'research', note: 'Budget' }]);
}, 120_000);

it("holds a site while NATS's store is full, which status reports", async () => {
  const connection = await connect({ servers: nats.url });
  const manager = await jetstreamManager(connection);
  await manager.streams.add({ name: 'NEIGHBOUR', subjects: ['neighbour'] });
  for (let size = 500_000; size >= 1;) {
    await manager
      .jetstream()
      .publish('neighbour', Buffer.alloc(size))
      .catch(() => (size = Math.floor(size / 10)));
  }

  expect(await cli('site', 'hold', 'urgent.test', '--note', 'Asked')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('NATS could not store this'),
  });
  expect(await cli('status')).toMatchObject({
    code: 4,
    stdout: expect.stringMatching(/urgent\.test[^]*store is full/),
  });
  await manager.streams.delete('NEIGHBOUR');
  await waitFor(() =>
    manager.streams.getMessage('GOTALT_SITE_HOLDS', { last_by_subj: 'gotalt.internal.hold.urgent_test' }),
  );
  await connection.close();
  expect((await check('urgent.test')).reason).toBe('operator-hold');
}, 120_000);

it('starts with no Redis, and says what it then lacks', async () => {
  const empty = await startNats();
  const gateway = await startService('fetch-gateway', { GOTALT_NATS_URL: empty.url, GOTALT_REDIS_URL: '' });
  await gateway.stop();
  await empty.stop();
  expect(gateway.logs.filter(({ msg }) => /redis/i.test(msg))).toMatchObject([
    { level: 'warn', msg: expect.stringContaining('GOTALT_REDIS_URL is not set') },
  ]);
}, 120_000);
