import { setImmediate } from 'node:timers/promises';
import { Shares } from './shares';

/** The sites whose jobs get a process, of these that all ask at once. */
async function admitted(shares, sites) {
  const running = [];
  for (const site of sites) void shares.acquire({ site }, new AbortController().signal).then(() => running.push(site));
  await setImmediate();
  return running;
}

it("leaves half of the processes to others, however many of a domain's sites ask", async () => {
  expect(await admitted(new Shares(2), ['a.oak.test', 'b.oak.test', 'oak.test', 'ash.test'])).toEqual([
    'a.oak.test',
    'ash.test',
  ]);
});

it('gives all slow domains one half together', async () => {
  const shares = new Shares(2);
  for (const site of ['oak.test', 'elm.test']) shares.noteSlow(site);
  expect(await admitted(shares, ['oak.test', 'elm.test', 'ash.test'])).toEqual(['oak.test', 'ash.test']);
});
