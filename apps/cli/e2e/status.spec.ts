import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@gotalt/client';
import { leaveNote } from '@gotalt/local-servers';
import { reservePort, runCli, startNats, startRedis, startSystem, waitFor } from '@gotalt/testing';

let system;

async function status(env) {
  const { code, stdout } = await runCli(['status', '--json'], { env });
  const { parts, ...rest } = JSON.parse(stdout);
  return { code, ...rest, named: (name) => parts.filter((part) => part.name === name) };
}

beforeAll(async () => {
  system = await startSystem({ services: ['page-checker', 'robots-service'] });
}, 120_000);
afterAll(() => system.stop());

it('sees what the environment names, and holds nothing else against the system', async () => {
  const { code, healthy, named, queues } = await status(system.env);
  expect([code, healthy]).toEqual([0, true]);
  for (const name of ['nats', 'redis', 'page-checker', 'robots-service']) {
    expect(named(name)).toMatchObject([{ state: 'up' }]);
  }
  expect(named('scheduler')).toMatchObject([{ state: 'unknown', detail: 'GOTALT_SCHEDULER_ADDRESS is not set' }]);
  expect(queues.map(({ queue, depth }) => [queue, depth])).toEqual([
    ['public', 0],
    ['monitoring', 0],
    ['research', 0],
  ]);
});

it('finds a running `up` by itself, and asks each replica what it is waiting for', async () => {
  const waiting = createServer(({ url }, response) =>
    response
      .writeHead(url === '/livez' ? 200 : 503)
      .end(JSON.stringify({ ready: false, phase: 'running', waitingFor: ['Redis'] })),
  );
  await once(waiting.listen(0, '127.0.0.1'), 'listening');
  const closed = await reservePort();
  const home = mkdtempSync(join(tmpdir(), 'gotalt-status-'));
  leaveNote(join(home, 'gotaltbot', 'running'), {
    env: system.env,
    adminUrls: {
      'page-checker': [system.adminUrl('page-checker'), `http://127.0.0.1:${closed.port}`],
      scheduler: [`http://127.0.0.1:${waiting.address().port}`],
    },
  });

  const { code, stdout } = await runCli(['status'], { env: { XDG_STATE_HOME: home } });
  waiting.close();
  closed.release();
  rmSync(home, { recursive: true });
  expect(code).toBe(4);
  expect(stdout).toMatch(/^Down: page-checker\. Not ready: scheduler\./);
  expect(stdout).toMatch(/page-checker +up .*\n +page-checker +down/);
  expect(stdout).toMatch(/scheduler +not ready .*waiting for Redis/);
});

it('shows the backlog when the services have died', async () => {
  await Promise.all([system.kill('page-checker'), system.kill('robots-service')]);
  const client = createClient(system.env);
  for (const url of ['one.test', 'two.test']) await client.submit({ kind: 'CHECK_KIND_HEADINGS', url });
  await client.close();

  const { code, named, queues } = await waitFor(async () => {
    const seen = await status(system.env);
    return seen.named('page-checker')[0].state === 'down' && seen;
  });
  expect(code).toBe(4);
  expect(named('robots-service')).toMatchObject([{ state: 'down' }]);
  expect(queues[0]).toMatchObject({ queue: 'public', depth: 2 });
  expect(queues[0].oldestAgeMs).toBeGreaterThan(0);
});

it('says why a server refuses it, and prints no password', async () => {
  const [nats, redis] = await Promise.all([
    startNats({ args: ['--user', 'bot', '--pass', 'right'] }),
    startRedis({ args: ['--requirepass', 'right'] }),
  ]);
  const withPassword = (password) => ({
    env: {
      GOTALT_NATS_URL: `nats://bot:${password}@127.0.0.1:${nats.port}`,
      GOTALT_REDIS_URL: `redis://:${password}@127.0.0.1:${redis.port}`,
    },
  });
  const refused = await runCli(['status'], withPassword('mistaken'));
  const admitted = await runCli(['status'], withPassword('right'));
  await Promise.all([nats.stop(), redis.stop()]);

  expect(refused.stdout).toMatch(/nats +down .*Authorization Violation[^]*redis +down .*WRONGPASS/);
  expect(refused.stdout + refused.stderr).not.toContain('mistaken');
  expect(admitted.stdout).toMatch(/nats +up[^]*redis +up[^]*page-checker +down +has never run here/);
});

it('says how to start a system when there is none', async () => {
  expect(await runCli(['status'])).toMatchObject({ code: 4, stderr: expect.stringContaining('gotaltbot up') });
});
