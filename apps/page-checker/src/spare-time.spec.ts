import { performance } from 'node:perf_hooks';
import { SpareTime } from './spare-time';

let spareTime;
beforeEach(() => (spareTime = new SpareTime()));

/** How often it looks, given what each look shows. The last is repeated. */
async function looksUntilSpare(...shares) {
  let looks = 0;
  const spy = jest
    .spyOn(performance, 'eventLoopUtilization')
    .mockImplementation((since) => ({ utilization: since ? (shares[looks++] ?? shares.at(-1)) : 0 }));
  await spareTime.wait();
  spy.mockRestore();
  return looks;
}

it('waits while the process is busy, and no longer', async () => {
  expect(await looksUntilSpare(0.05)).toBe(1);
  expect(await looksUntilSpare(0.9, 0.5, 0.1)).toBe(3);
});

it('leaves more room once a visitor has come', async () => {
  expect(await looksUntilSpare(0.3, 0.1)).toBe(1);
  spareTime.noteVisitor();
  expect(await looksUntilSpare(0.3, 0.1)).toBe(2);
});

it('lets work through in the end, however busy, and looks only a few times until then', async () => {
  expect(await looksUntilSpare(1)).toBe(19);
});
