import { startNats, startRedis, startService, waitFor } from '@gotalt/testing';
import { post, untilConnected } from './requests';

// page-checker makes the queue. No gateway or robots-service runs here, so nothing is ever fetched.
const ASKED = { url: 'site.test' };
let nats;
let redis;
let checker;
let direct;
let proxied;

const forwardedFor = (addresses) => ({ 'x-forwarded-for': addresses });
const start = (web, client) => post(`${web.url}/api/checks`, ASKED, forwardedFor(client));
async function statuses(web, clients) {
  const found = [];
  for (const client of clients) found.push((await start(web, client)).status);
  return found;
}

beforeAll(async () => {
  [nats, redis] = await Promise.all([startNats(), startRedis()]);
  const env = {
    GOTALT_NATS_URL: nats.url,
    GOTALT_REDIS_URL: redis.url,
    GOTALT_WEB_CHECKS_PER_MINUTE: '2',
    GOTALT_WEB_REFRESHES_PER_MINUTE: '1',
  };
  [checker, direct, proxied] = await Promise.all([
    startService('page-checker', env),
    startService('web', env),
    startService('web', { ...env, GOTALT_WEB_TRUSTED_PROXIES: '127.0.0.0/8' }),
  ]);
  await Promise.all([direct.url, proxied.url].map(untilConnected));
}, 120_000);
afterAll(async () => {
  await Promise.all([checker?.kill(), direct?.stop(), proxied?.stop()]);
  await Promise.all([nats?.stop(), redis?.stop()]);
});

it('limits a client whatever it claims in X-Forwarded-For, on every replica, and says when to try again', async () => {
  expect(await statuses(direct, ['192.0.2.1', '192.0.2.2', '192.0.2.3'])).toEqual([202, 202, 429]);
  const { status, headers, body } = await post(`${proxied.url}/api/checks`, ASKED);
  expect([status, body.reason]).toEqual([429, 'rate-limited']);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
});

it('counts the client that a trusted proxy names, and not what that client put before it', async () => {
  const clients = ['192.0.2.1', '192.0.2.8, 192.0.2.1', '192.0.2.9, 192.0.2.1', '192.0.2.2'];
  expect(await statuses(proxied, clients)).toEqual([202, 202, 429, 202]);
});

it('counts an IPv6 /64 as one client', async () => {
  const clients = ['2001:db8::1', '2001:db8::2', '2001:db8::3', '2001:db8:1::1'];
  expect(await statuses(proxied, clients)).toEqual([202, 202, 429, 202]);
});

it('blames no site while robots-service is down, and limits refreshes apart from fetches', async () => {
  const ask = async (refresh) => (await post(`${direct.url}/api/robots`, { ...ASKED, refresh })).body.reason;
  expect([await ask(true), await ask(true), await ask(false)]).toEqual(['unavailable', 'rate-limited', 'unavailable']);
});

it('serves its pages while Redis is down, refuses what it cannot count, and recovers', async () => {
  await redis.kill();
  expect(await start(proxied, '192.0.2.50')).toMatchObject({ status: 503, body: { reason: 'unavailable' } });
  for (const url of [`${proxied.url}/`, `${proxied.url}/bot`, `${proxied.adminUrl}/readyz`]) {
    expect((await fetch(url)).status).toBe(200);
  }
  await redis.restart();
  await waitFor(async () => (await start(proxied, '192.0.2.51')).status === 202);
});
