import { page, picture } from '@gotalt/testing/scripted-site';
import { startMonitoring } from './rig';

jest.setTimeout(120_000);

const gallery = (count) =>
  page(Array.from({ length: count }, (_, n) => `<img src="/${n + 1}.png" alt="A row of ${n + 2} oaks">`).join(''));

let monitor;
beforeAll(async () => {
  monitor = await startMonitoring({ '/robots.txt': '', '/7.png': { status: 404 }, '*': picture });
});
afterAll(() => monitor.stop());

/** Adds an account's pages on a site of its own, and gives a way to check them again. */
async function monitored(account, routes) {
  const { site, cli, listWhen } = monitor;
  const host = `${account}.test`;
  const show = (shown) => Object.entries(shown).forEach(([path, route]) => (site.routes[host + path] = route));
  const checkedAfter = (time) => listWhen(account, ({ pages }) => pages.every(({ lastCheckAt }) => lastCheckAt > time));
  const run = async (command, ...args) => (await cli([command, '--account', account, ...args])).stdout;

  show(routes);
  await run('add', ...Object.keys(routes).map((path) => site.url(path, host)));
  await checkedAfter('');
  async function checkAgain(changed = {}) {
    const now = new Date().toISOString();
    show(changed);
    await run('check-now', host);
    await checkedAfter(now);
  }
  return { run, checkAgain, report: async () => JSON.parse(await run('site-report', host, '--json')) };
}

it('names a stand-in, and lets it fix nothing', async () => {
  const { run, checkAgain, report } = await monitored('oak', { '/': page('<button></button>') });
  await checkAgain({ '/': '<html><title>Wartung</title><h1>Wir sind bald wieder für Sie da</h1>' });
  expect(await run('list')).toContain('a maintenance notice');
  expect(await report()).toMatchObject({
    issues: [{ rule: 'button-name' }],
    unread: [{ reason: 'maintenance', pages: 1 }],
    changes: { fixedCount: 0 },
  });
});

it('fetches shared images once, and finds the broken seventh at the next check', async () => {
  const { checkAgain, report } = await monitored('elm', { '/a': gallery(6), '/b': gallery(6) });
  expect(monitor.site.paths('elm.test').filter((path) => path.endsWith('.png'))).toHaveLength(6);
  expect(await report()).toMatchObject({ images: 12, imagesSeen: 12 });

  await checkAgain({ '/a': gallery(7) });
  expect(await report()).toMatchObject({ issues: [{ rule: 'image-broken' }], images: 13, imagesSeen: 13 });
});
