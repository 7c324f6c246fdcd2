import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SERVICE_NAMES } from '@gotalt/service-kit/services';
import { reservePort, runCli, startCli, startNats, startRedis, waitFor } from '@gotalt/testing';
import { Redis } from 'ioredis';

jest.setTimeout(180_000);

let folder, env;
const [running, servers] = [[], []];

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'gotalt-up-'));
  env = { XDG_STATE_HOME: join(folder, 'state') };
});

afterEach(async () => {
  for (const { child } of running) child.kill('SIGKILL');
  await Promise.all(running.splice(0).map(({ result }) => result));
  await Promise.all(servers.splice(0).map((server) => server.stop()));
  rmSync(folder, { recursive: true, maxRetries: 10 });
});

async function startUntil(text, args, extraEnv = {}) {
  const cli = startCli(args, { env: { ...env, ...extraEnv }, cwd: folder });
  running.push(cli);
  await waitFor(() => cli.output.stdout.includes(text) || cli.child.exitCode !== null, { timeoutMs: 120_000 });
  expect(cli.child.exitCode === null ? 'running' : cli.output.stderr).toBe('running');
  return cli;
}

/** A zombie has ended, though nothing in a container may ever collect it. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

async function withRedis({ env }, work) {
  const redis = new Redis(env.GOTALT_REDIS_URL);
  return work(redis).finally(() => redis.disconnect());
}

it('runs everything, restarts what dies, keeps its data through kill -9, and leaves nothing behind', async () => {
  const first = await startUntil('\n', ['up', '--data', 'data', '--json']);
  const system = JSON.parse(first.output.stdout);
  expect(Object.keys(system.pids).sort()).toEqual([...SERVICE_NAMES, 'nats', 'redis'].sort());
  expect((await fetch(system.webUrl)).status).toBe(200);

  const refused = await runCli(['up', '--data', join(folder, 'data')], { env });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining(`process ${first.child.pid}`) });

  process.kill(system.pids['fetch-gateway'][0], 'SIGKILL');
  await waitFor(() => /fetch-gateway +is back/.test(first.output.stderr), { timeoutMs: 60_000 });
  // That the guard refuses shows that the command found this system, and that the gateway is on its old port.
  const checked = await runCli(['check', system.webUrl, '--remote', '--json'], { env });
  expect(JSON.parse(checked.stdout).reason).toBe('private-address');
  expect(readFileSync(join(folder, 'data/logs/fetch-gateway.log'), 'utf8').match(/"msg":"Ready"/g)).toHaveLength(2);

  await withRedis(system, (redis) => redis.set('kept', 'yes'));
  first.child.kill('SIGKILL');
  await waitFor(() => !Object.values(system.pids).flat().some(isRunning));
  expect((await runCli(['check', system.webUrl, '--remote'], { env })).code).toBe(4);

  const nats = await startNats();
  servers.push(nats);
  const second = await startUntil('\n', ['up', '--data', 'data', '--json'], { GOTALT_NATS_URL: nats.url });
  const again = JSON.parse(second.output.stdout);
  expect([again.env.GOTALT_NATS_URL, again.pids.nats]).toEqual([nats.url, undefined]);
  expect(await withRedis(again, (redis) => redis.get('kept'))).toBe('yes');

  second.child.kill('SIGHUP');
  expect(await second.result).toMatchObject({ code: 0, stdout: `${JSON.stringify(again)}\n` });
  expect(Object.values(again.pids).flat().filter(isRunning)).toEqual([]);
});

it('demonstrates the system on the sample site, and stops at Ctrl-C', async () => {
  const demo = await startUntil('Press Ctrl-C', ['demo'], { TMPDIR: folder });
  for (const text of ['image-alt', 'link-name', 'line 4: Disallow: /members/', 'led to', 'JPEG']) {
    expect(demo.output.stdout).toContain(text);
  }
  const file = new URL(/file:\S+/.exec(demo.output.stdout)[0]);
  await waitFor(() => /link-name[^]*What was not read[^]*members/.test(readFileSync(file, 'utf8')), {
    timeoutMs: 60_000,
  });
  const suggested = /monitor site-report .*/.exec(demo.output.stdout)[0].split(' ');
  expect(await runCli(suggested, { env, cwd: folder })).toMatchObject({ stdout: expect.stringContaining('image-alt') });

  demo.child.kill('SIGINT');
  expect((await demo.result).code).toBe(0);
  expect(readdirSync(folder).filter((name) => name.includes('demo'))).toEqual([]);
});

it('says how to start a system when a command finds none', async () => {
  const { code, stderr } = await runCli(['check', 'example.test', '--remote'], { env });
  expect(code).toBe(4);
  expect(stderr).toMatch(/gotaltbot up.*GOTALT_NATS_URL/);
});

it.each([
  [['up', '--replicas', '0'], 'from 1 to 16'],
  [['up', '--data', 'a-file'], 'it is a file'],
  [['serve', 'gateway'], 'fetch-gateway'],
])('refuses %j', async (args, advice) => {
  writeFileSync(join(folder, 'a-file'), '');
  expect(await runCli(args, { env, cwd: folder })).toMatchObject({ code: 2, stderr: expect.stringContaining(advice) });
});

it('serves one service in its own process, until SIGTERM', async () => {
  const [closed, nats, redis] = await Promise.all([reservePort(), startNats(), startRedis()]);
  servers.push(nats, redis);
  const ports = { GOTALT_PORT: '0', GOTALT_ADMIN_PORT: '0', GOTALT_ROBOTS_SERVICE_ADDRESS: `127.0.0.1:${closed.port}` };
  const { child, output, result } = await startUntil('"Ready"', ['serve', 'fetch-gateway'], {
    ...ports,
    GOTALT_NATS_URL: nats.url,
    GOTALT_REDIS_URL: redis.url,
  });
  const { pid, adminPort } = JSON.parse(output.stdout.split('\n').find((line) => line.includes('"Ready"')));
  expect(pid).toBe(child.pid);
  expect((await fetch(`http://127.0.0.1:${adminPort}/readyz`)).status).toBe(200);
  child.kill('SIGTERM');
  expect((await result).code).toBe(0);
  closed.release();
});
