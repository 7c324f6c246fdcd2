import { setTimeout as delay } from 'node:timers/promises';
import { startDnsServer } from '@gotalt/testing/dns-server';
import { NameResolver } from './resolve-name';

const cleanUps = [];
afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

async function resolverOf(replyTo) {
  const server = await startDnsServer(replyTo);
  const resolver = new NameResolver(new Map(), [server.env.GOTALT_DNS_SERVERS]);
  cleanUps.push(() => (resolver.close(), server.stop()));
  return { server, resolver, probe: () => resolver.probe(new AbortController().signal) };
}

it.concurrent('resolves slow names among quick ones', async () => {
  const { resolver } = await resolverOf((name) => delay(name.startsWith('slow') ? 1200 : 0, ['127.0.0.1']));
  const lookups = [];
  for (let index = 0; index < 100; index++) {
    const isSlow = index % 10 === 9;
    lookups.push(resolver.resolve(`${isSlow ? 'slow' : 'quick'}-${index}.test`));
    if (!isSlow) await delay(10, lookups.at(-1));
  }
  expect(await Promise.all(lookups)).toEqual(Array(100).fill(['127.0.0.1']));
});

it.concurrent.each([
  ['AAAA', ['127.0.0.1']],
  ['A', ['::1']],
])('does not wait for a missing %s answer to time out', async (silent, addresses) => {
  const { server, resolver } = await resolverOf((_, type) => (type === silent ? undefined : ['127.0.0.1', '::1']));
  expect(await resolver.resolve('oak.test')).toEqual(addresses);
  // The silent question has not even been repeated.
  expect(server.asked).toHaveLength(2);
});

it.concurrent('gives the guard both families when one comes a moment later', async () => {
  const { resolver } = await resolverOf((_, type) => delay(type === 'AAAA' ? 30 : 0, ['127.0.0.1', '::1']));
  expect(await resolver.resolve('oak.test')).toEqual(['127.0.0.1', '::1']);
});

it.concurrent.each([
  [{ A: 'NXDOMAIN', AAAA: undefined }, /no site called/],
  [{ A: [], AAAA: [] }, /no site called/],
  [{ A: [], AAAA: 'SERVFAIL' }, /ESERVFAIL/],
])('explains the replies %j', async (replies, message) => {
  const { resolver } = await resolverOf((_, type) => replies[type]);
  await expect(resolver.resolve('oak.test')).rejects.toThrow(message);
});

it.concurrent('probes with a new name each time, and takes its denial as an answer', async () => {
  const { server, probe } = await resolverOf(() => 'NXDOMAIN');
  expect([await probe(), await probe()]).toEqual([undefined, undefined]);
  expect(new Set(server.asked).size).toBe(2);
});
