import { useRedis } from '../../test/rig.spec.helper';
import { gatheredScript } from './gathered-script';

const held = useRedis();
const swap = gatheredScript("return redis.call('SET', KEYS[1], ARGV[1] .. ARGV[2], 'GET')");

async function scriptsRun() {
  const counts = (await held.redis.info('commandstats')).matchAll(/^cmdstat_eval(?:sha)?:calls=(\d+)/gm);
  return [...counts].reduce((sum, [, calls]) => sum + Number(calls), 0);
}

it('runs the calls of one moment in order, in one script, and gives each its own reply', async () => {
  const before = await scriptsRun();
  const replies = await Promise.all(['a', 'b', 'a', 'a'].map((key, n) => swap(held.redis, [key], [key, n])));
  expect(replies).toEqual([null, null, 'a0', 'a2']);
  expect((await scriptsRun()) - before).toBe(1);
});

it('keeps each script short, however many calls there are', async () => {
  const before = await scriptsRun();
  const replies = await Promise.all(Array.from({ length: 2000 }, (_, n) => swap(held.redis, ['a'], ['', n + 1])));
  expect(replies.map(Number)).toEqual([...replies.keys()]);
  expect((await scriptsRun()) - before).toBeGreaterThan(10);
});

it.each([
  ['text that JSON escapes', '"\\\n\0é😀'],
  ['half of a surrogate pair', 'a\ud83d'],
  ['a number that is a position among the arguments', 2],
  ['a time', 1798611996299.5],
  ['every byte', Buffer.from([...Array(256).keys()])],
])('passes on %s as a command of its own would', async (_, value) => {
  await Promise.all([swap(held.redis, ['a'], [value, Buffer.alloc(0)]), held.redis.set('b', value)]);
  expect(await held.redis.getBuffer('a')).toEqual(await held.redis.getBuffer('b'));
});

it('fails every call of a script that fails', async () => {
  await held.redis.sadd('set', 'member');
  const outcomes = await Promise.allSettled(['a', 'set'].map((key) => swap(held.redis, [key], ['', ''])));
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
});
