import { createClient } from '@gotalt/client';
import { QUEUES } from '@gotalt/contracts';
import { waitFor } from '@gotalt/testing';
import { page, picture, send } from '@gotalt/testing/scripted-site';
import { startHarness } from './harness';

const html = (body) => ({ headers: { 'content-type': 'text/html' }, body });

let harness, site, system;

beforeAll(async () => {
  harness = await startHarness({ env: { GOTALT_QUEUE_MAX_REQUESTS: '5', GOTALT_SITE_CONCURRENCY: '1' } });
  ({ site, system } = harness);
  Object.assign(site.routes, { '/': page('<img src="/oak.svg" alt="An oak">'), '/oak.svg': picture });
}, 120_000);
afterAll(() => harness.stop());

const consumer = (queue = 'public') => harness.manager.consumers.info(QUEUES[queue].requestStream, 'page-checker');
const taken = (count, queue) => waitFor(async () => (await consumer(queue)).num_ack_pending === count);

it.each(['robots-service', 'fetch-gateway'])(
  'waits while %s is down, and never skips a named rule or blames the site',
  async (service) => {
    const host = `${service}.test`;
    site.routes[`${host}/robots.txt`] = 'User-agent: GotAltBot\nDisallow: /private';
    await system.kill(service);
    const blocked = await harness.ask('HEADINGS', site.url('/private', host));
    await taken(1);
    const monitored = await harness.ask('MONITORING', site.url('/', host), {}, 'monitoring');
    await taken(1, 'monitoring');
    await system.restart(service);

    expect((await harness.result(blocked)).reason).toBe('robots-disallowed');
    expect((await harness.result(monitored, 'monitoring')).status).toBe('CHECK_STATUS_COMPLETED');
    expect(site.paths(host)).toEqual(['/robots.txt', '/', '/oak.svg']);
  },
);

it('waits for image-checker without asking for the page again', async () => {
  await system.kill('image-checker');
  const id = await harness.ask('ALT_TEXT', site.url('/', 'images.test'));
  await waitFor(() => site.paths('images.test').includes('/'));
  await system.restart('image-checker');
  expect((await harness.result(id)).images).toMatchObject([{ status: 'CHECK_STATUS_COMPLETED' }]);
  expect(site.paths('images.test')).toEqual(['/robots.txt', '/', '/oak.svg']);
});

it('repeats a public fetch that the gateway died in, but never a monitoring one', async () => {
  site.routes['/stuck'] = () => undefined;
  const visitor = await harness.ask('HEADINGS', site.url('/stuck', 'visitor.test'));
  const monitored = await harness.ask('MONITORING', site.url('/stuck', 'once.test'), {}, 'monitoring');
  await waitFor(() => site.paths().filter((path) => path === '/stuck').length === 2);
  site.routes['/stuck'] = page();
  await system.kill('fetch-gateway');
  await system.restart('fetch-gateway');

  expect((await harness.result(visitor)).status).toBe('CHECK_STATUS_COMPLETED');
  expect(await harness.result(monitored, 'monitoring')).toMatchObject({
    reason: 'interrupted',
    pageSentAt: expect.any(String),
  });
  expect(site.paths('once.test')).toEqual(['/robots.txt', '/stuck']);
});

it('goes on without Redis', async () => {
  await system.kill('redis');
  expect((await harness.result(await harness.ask('HEADINGS', site.url('/', 'no-redis.test')))).status).toBe(
    'CHECK_STATUS_COMPLETED',
  );
  await system.restart('redis');
});

it('on SIGTERM finishes the check in hand, and hands back the one that waits', async () => {
  let answer;
  site.routes['/slow'] = (response) => (answer = () => send(response, html(page())));
  const running = await harness.ask('HEADINGS', site.url('/slow', 'drain.test'));
  await waitFor(() => answer);
  const { seq } = await harness.publish({ kind: 'CHECK_KIND_HEADINGS', url: site.url('/', 'drain.test') });
  await taken(2);

  const exit = system.terminate('page-checker');
  await waitFor(async () => (await harness.manager.streams.info(QUEUES.public.requestStream)).state.last_seq > seq);
  answer();
  expect(await exit).toMatchObject({ code: 0 });
  expect((await harness.result(running)).status).toBe('CHECK_STATUS_COMPLETED');
  await system.restart('page-checker');
  expect((await harness.result(`seq-${seq}`)).status).toBe('CHECK_STATUS_COMPLETED');
  expect(site.paths('drain.test')).toEqual(['/robots.txt', '/slow', '/']);
});

it('ends a fourth public delivery as internal and a second of monitoring as interrupted, and a full queue refuses', async () => {
  await system.terminate('page-checker');
  async function deliverInVain(queue, times) {
    const { name, stream_name: stream } = await consumer(queue);
    const deliveries = await harness.manager.jetstream().consumers.get(stream, name);
    for (let time = 0; time < times; time++) (await deliveries.next()).nak();
  }
  const poison = await harness.ask('HEADINGS', site.url('/', 'poison.test'));
  await deliverInVain('public', 3);
  const monitored = await harness.ask('MONITORING', site.url('/', 'poison.test'), {}, 'monitoring');
  await deliverInVain('monitoring', 1);

  const client = createClient(system.env);
  const submit = () => client.submit({ kind: 'CHECK_KIND_HEADINGS', url: site.url('/', 'full.test') });
  const accepted = await Promise.all([submit(), submit(), submit(), submit()]);
  await expect(submit()).rejects.toMatchObject({ code: 'queue-full' });

  await system.restart('page-checker');
  expect((await harness.result(poison)).reason).toBe('internal');
  expect((await harness.result(monitored, 'monitoring')).reason).toBe('interrupted');
  for (const id of accepted) expect((await client.waitForResult(id)).status).toBe('CHECK_STATUS_COMPLETED');
  await client.close();
  expect(site.paths('poison.test')).toEqual([]);
});
