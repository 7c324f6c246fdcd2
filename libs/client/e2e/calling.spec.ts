import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CheckQueue } from '@gotalt/messaging';
import { startNats, startSystem } from '@gotalt/testing';
import { page, settingsFor, startSite } from '@gotalt/testing/scripted-site';
import { connect } from '@nats-io/transport-node';
import { createClient } from '../src';

const example = (name) => join(__dirname, '../../../docs/examples', name);

let server, system, site, callerEnv;

beforeAll(async () => {
  const permissions = readFileSync(example('caller-permissions.conf'), 'utf8');
  server = await startNats({
    config: `no_auth_user: services
      authorization { users: [{ user: services, password: one }, { user: billing, password: two, permissions: {\n${permissions}} }] }`,
  });
  site = await startSite({ '/': page('<img src="/oak.png">') });
  system = await startSystem({
    services: ['robots-service', 'fetch-gateway', 'page-checker'],
    env: { ...settingsFor(site), GOTALT_NATS_URL: server.url },
  });
  callerEnv = {
    GOTALT_NATS_URL: server.url,
    GOTALT_NATS_USER: 'billing',
    GOTALT_NATS_PASSWORD: 'two',
    GOTALT_NATS_INBOX_PREFIX: '_INBOX_billing',
  };
}, 120_000);
afterAll(async () => {
  await system.stop();
  await Promise.all([server.stop(), site.stop()]);
});

it.each(['with-the-client.mjs', 'with-nats-only.mjs'])('the example %s checks a page', async (name) => {
  const { stdout } = await promisify(execFile)(process.execPath, [example(name), site.url()], { env: callerEnv });
  expect(stdout).toMatch(/CHECK_STATUS_COMPLETED[^]*"image-alt"/);
});

describe('the least permissions', () => {
  it('let a caller ask for a check and read its stored result', async () => {
    const client = createClient(callerEnv);
    const result = await client.check({ kind: 'CHECK_KIND_HEADINGS', url: site.url(), requestId: 'mine' });
    expect([await client.result('mine'), await client.result('unknown')]).toEqual([result, undefined]);
    await client.close();
  });

  it('do not let a caller pause, or resume', async () => {
    const [caller, operator] = [createClient(callerEnv), createClient({ GOTALT_NATS_URL: server.url })];
    for (const call of [() => caller.pause('all', { note: 'Mine' }), () => caller.resume('all')]) {
      await expect(call()).rejects.toMatchObject({ errorCode: 'permission-denied', retryable: false });
    }
    await expect(operator.pause('all', { note: ' ' })).rejects.toMatchObject({ errorCode: 'invalid-argument' });
    expect(await operator.pauses()).toEqual([]);
    await Promise.all([caller.close(), operator.close()]);
  });

  it("give no way to monitoring's results, or to its queue", async () => {
    const services = await connect({ servers: server.url });
    const monitoring = new CheckQueue(services, 'monitoring');
    await monitoring.submit({ requestId: 'private', kind: 'CHECK_KIND_MONITORING', url: 'ftp://site.test' });
    await monitoring.waitForResult('private');
    await services.close();

    const caller = await connect({ servers: server.url, user: 'billing', pass: 'two', inboxPrefix: '_INBOX_billing' });
    const wanted = JSON.stringify({ last_by_subj: 'gotalt.internal.monitoring.result.private' });
    const stream = 'GOTALT_MONITORING_RESULTS';
    for (const subject of [
      `$JS.API.STREAM.MSG.GET.${stream}`,
      `$JS.API.DIRECT.GET.${stream}`,
      `$JS.API.CONSUMER.CREATE.${stream}`,
      'gotalt.internal.monitoring.request',
    ]) {
      await expect(caller.request(subject, wanted, { timeout: 10_000 })).rejects.toThrow(/Permissions Violation/);
    }
    for (const subject of ['gotalt.internal.monitoring.result.*', 'gotalt.v1.monitor.>', '_INBOX.>', '>']) {
      await expect(caller.subscribe(subject)[Symbol.asyncIterator]().next()).rejects.toThrow(/Permissions Violation/);
    }
    expect(
      (await caller.request('$JS.API.STREAM.MSG.GET.GOTALT_PUBLIC_RESULTS', wanted, { timeout: 10_000 })).json().error
        .code,
    ).toBe(404);
    await caller.close();
  });
});

it('says that NATS is unavailable, and tries again on the next call', async () => {
  const late = await startNats();
  await late.kill();
  const client = createClient({ GOTALT_NATS_URL: late.url });
  const submit = () => client.submit({ kind: 'CHECK_KIND_HEADINGS', url: site.url() });
  await expect(submit()).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining('cannot be reached'),
  });
  await late.restart();
  await expect(submit()).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining('page-checker may never have run'),
  });
  await client.close();
  await late.stop();
});
