import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { runCli, startRedisCluster, startSystem, waitFor } from '@gotalt/testing';
import { page, settingsFor, startSite } from '@gotalt/testing/scripted-site';

const SERVICES = ['robots-service', 'fetch-gateway', 'image-checker', 'page-checker', 'scheduler', 'research-crawler'];
const HOSTS = ['ash.test', 'elm.test', 'oak.test', 'yew.test'];

let site, cluster, system, folder, backups, exportFile, campaignId, before;

/** As in the chart's pods, no temporary folder can be written to. */
const cli = (args, input) => runCli(args, { env: { ...system.env, TMPDIR: join(folder, 'absent') }, input });

async function json(...args) {
  const result = await cli([...args, '--json']);
  expect(result).toMatchObject({ code: 0 });
  return JSON.parse(result.stdout);
}

async function everything() {
  const [{ pages }, { issues }, research, stops] = await Promise.all([
    json('monitor', 'list', '--account', 'acme'),
    json('monitor', 'site-report', '--account', 'acme', 'oak.test'),
    json('research', 'report', campaignId),
    json('site', 'holds'),
  ]);
  return { pages, issues, research, stops };
}

const start = () => startSystem({ services: SERVICES, env: { ...settingsFor(site), ...cluster.env } });

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'gotalt-backup-'));
  [backups, exportFile] = [join(folder, 'backups'), join(folder, 'monitoring.jsonl')];
  [site, cluster] = await Promise.all([startSite({ '/': page('<img src="/oak.svg">') }), startRedisCluster()]);
  system = await start();

  const urls = HOSTS.map((host) => site.url('/', host));
  const [run] = await Promise.all([
    cli(['research', 'run', '-', '--json'], urls.join('\n')),
    json('monitor', 'add', '--account', 'acme', ...urls),
    json('site', 'hold', 'held.test', '--note', 'The owner asked'),
    json('site', 'hold', 'forgiven.test', '--note', 'For now'),
  ]);
  campaignId = JSON.parse(run.stdout).campaign.id;
  const isChecked = ({ status }) => status === 'PAGE_STATUS_CHECKED';
  await waitFor(async () => (await json('monitor', 'list', '--account', 'acme')).pages.every(isChecked), {
    timeoutMs: 60_000,
  });
  await json('pause', 'research', '--note', 'Incident 212');
  before = await everything();
}, 240_000);

afterAll(async () => {
  await system?.stop();
  await Promise.all([cluster?.stop(), site?.stop(), rm(folder, { recursive: true })]);
});

// Each test goes on from the one before.
describe('a Redis Cluster and a NATS that lose everything', () => {
  const counts = { holds: 3, monitoring: 4, campaigns: 1 };
  let good;

  it('keeps the newest backups, and touches nothing else in the folder', async () => {
    for (const name of ['2020-01-01T00-00-00.000Z.partial', 'lost+found']) {
      await mkdir(join(backups, name), { recursive: true });
    }
    await json('backup', 'create', backups, '--keep', '1');
    good = await json('backup', 'create', backups, '--keep', '1');
    expect(good.counts).toEqual(counts);
    expect((await readdir(backups)).sort()).toEqual([basename(good.path), 'lost+found']);
    expect(await cli(['monitor', 'export', exportFile])).toMatchObject({ code: 0 });
  }, 120_000);

  it('leaves no backup behind when a service is down', async () => {
    await system.kill('research-crawler');
    const failed = await cli(['backup', 'create', backups, '--keep', '1']);
    expect(failed).toMatchObject({ code: 4, stderr: expect.stringContaining('research-crawler') });
    expect((await readdir(backups)).sort()).toEqual([basename(good.path), 'lost+found']);
  }, 120_000);

  it('lets nothing empty replace what is good', async () => {
    await system.stop();
    for (const { admin } of cluster.masters) await admin.flushall();
    system = await start();
    const exported = await readFile(exportFile, 'utf8');

    const refused = await Promise.all([
      cli(['backup', 'create', backups, '--keep', '1']),
      cli(['monitor', 'export', exportFile]),
    ]);
    for (const each of refused) expect(each).toMatchObject({ code: 1, stderr: expect.stringContaining('4 pages') });
    expect(await readFile(exportFile, 'utf8')).toBe(exported);
    expect(await json('backup', 'list', backups)).toMatchObject({
      backups: [good],
      setAside: [{ counts: { holds: 0, monitoring: 0, campaigns: 0 } }],
    });
  }, 240_000);

  it('takes nothing from a backup whose last file is damaged', async () => {
    const file = join(good.path, 'campaigns.jsonl.gz');
    const whole = await readFile(file);
    await writeFile(file, whole.subarray(0, -8));
    const refused = await cli(['backup', 'restore', backups]);
    await writeFile(file, whole);

    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('unexpected end of file') });
    expect(await json('site', 'holds')).toEqual({ holds: [], pauses: [] });
  }, 120_000);

  it('restores pages, issues, campaigns, holds and pauses, and asks no site anything', async () => {
    site.requests.length = 0;
    expect(await json('backup', 'restore', backups)).toMatchObject({
      holds: { restored: 3, notes: [expect.stringContaining('Research is paused')] },
      monitoring: { restored: 4 },
      campaigns: { restored: 1 },
    });
    expect(before.issues).not.toEqual([]);
    expect(before.research.market.failedRules).not.toEqual([]);
    expect(await everything()).toEqual(before);
    expect((await cli(['check', site.url('/', 'held.test'), '--remote', '--json'])).stdout).toContain('operator-hold');
    expect(site.requests).toEqual([]);
  }, 120_000);

  it('undoes nothing that was done since, when it is restored again', async () => {
    await Promise.all([json('site', 'release', 'forgiven.test'), json('resume', 'research')]);
    expect(await json('backup', 'restore', good.path)).toMatchObject({
      holds: { restored: 0, kept: 3 },
      monitoring: { restored: 0, kept: 4 },
      campaigns: { restored: 0, kept: 1 },
    });
    expect(await json('site', 'holds')).toMatchObject({ holds: [{ site: 'held.test' }], pauses: [] });
  }, 120_000);

  it('accepts less when it is asked to', async () => {
    await json('monitor', 'remove-account', '--account', 'acme');
    const smaller = await json('backup', 'create', backups, '--allow-smaller');
    expect(await json('backup', 'list', backups)).toEqual({ backups: [smaller, good], setAside: [] });

    const exported = await readFile(exportFile);
    expect(await json('monitor', 'import', exportFile)).toMatchObject({ added: 4 });
    await json('monitor', 'remove-account', '--account', 'acme');
    expect(await cli(['monitor', 'export', exportFile, '--allow-smaller'])).toMatchObject({ code: 0 });
    expect(await readFile(exportFile, 'utf8')).not.toContain('"page":');
    expect(await cli(['monitor', 'import', '-'], exported)).toMatchObject({ code: 0, stdout: 'Imported 4 pages.\n' });
  }, 120_000);
});
