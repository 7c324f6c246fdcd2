import { setImmediate } from 'node:timers/promises';
import { LargePages } from './large-pages';

function queueUp(...checks) {
  const pages = new LargePages(4);
  const admitted = new Map();
  const ask = (name, signal = new AbortController().signal) => {
    const [kind, host] = name.split(' ');
    const check = { kind: `CHECK_KIND_${kind}`, address: { url: new URL(`https://${host}.test/`) } };
    return pages.admit(check, signal).then((release) => admitted.set(name, release));
  };
  for (const name of checks) void ask(name);
  return { ask, admitted, names: () => setImmediate().then(() => [...admitted.keys()].sort()) };
}

it('gives a site one permit at a time', async () => {
  const { admitted, names } = queueUp('HEADINGS oak', 'ALT_TEXT oak', 'HEADINGS elm');
  expect(await names()).toEqual(['HEADINGS elm', 'HEADINGS oak']);
  admitted.get('HEADINGS oak')();
  expect(await names()).toContain('ALT_TEXT oak');
});

it('keeps half of the permits for visitors', async () => {
  const { names } = queueUp('RESEARCH a', 'MONITORING b', 'MONITORING c', 'HEADINGS d', 'HEADINGS e');
  expect(await names()).toEqual(['HEADINGS d', 'HEADINGS e', 'MONITORING b', 'RESEARCH a']);
});

it("frees the site's permit when a waiter gives up", async () => {
  const { ask, names } = queueUp('RESEARCH a', 'RESEARCH b');
  const patience = new AbortController();
  const waiting = ask('RESEARCH oak', patience.signal);
  void ask('HEADINGS oak');
  expect(await names()).not.toContain('HEADINGS oak');
  patience.abort();
  await expect(waiting).rejects.toThrow();
  expect(await names()).toContain('HEADINGS oak');
});
