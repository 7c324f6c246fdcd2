// A running system that has done a little of every kind of work, and met every fault, that a query picks out.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { createClient, type Client } from '@gotalt/client';
import { resultSubject } from '@gotalt/contracts';
import { connectNats } from '@gotalt/service-kit/nats';
import { natsSettings, readSettings } from '@gotalt/service-kit/settings';
import { reservePort, startRedis, startSystem, type TestSystem } from '@gotalt/testing';
import { selfSigned, signedBy } from '@gotalt/testing/certificates';
import { page, picture, settingsFor, startSite } from '@gotalt/testing/scripted-site';
import { jetstream } from '@nats-io/jetstream';
import { z } from 'zod';

export async function startSystemWithEverySignal(context: TestContext): Promise<TestSystem> {
  const site = await startSite({ '/': page('<img src="/oak.svg" alt="An oak">'), '/oak.svg': picture });
  context.after(() => site.stop());
  const limited = { args: ['--maxmemory', '100mb'] };
  const [redis, cache] = await Promise.all([startRedis(limited), startRedis(limited)]);
  const [dead, refused] = await Promise.all([reservePort(), reservePort()]);
  const env = {
    ...settingsFor(site, dead),
    ...mutualTls(context),
    GOTALT_REDIS_URL: redis.url,
    GOTALT_CACHE_REDIS_URL: cache.url,
    GOTALT_OCR_TIMEOUT_MS: '1',
    GOTALT_AI_ENDPOINT: `http://127.0.0.1:${site.port}/no-such-api`,
    GOTALT_AI_MODEL: 'eyes',
  };
  context.after(() => Promise.all([redis.stop(), cache.stop()]));
  const system = await startSystem({ env });
  context.after(() => system.stop());
  const client = createClient({ ...env, ...system.env });
  context.after(() => client.close());

  const urlAt = ({ port }: { port: number }): string => `http://site.test:${port}/`;
  await runChecks(client, { open: urlAt(site), dead: urlAt(dead), refused: urlAt(refused) });
  await publishUnreadableResult(system);

  await Promise.all([system.kill('nats'), redis.kill()]);
  await Promise.all([assert.rejects(client.research.get('0'.repeat(12))), failWebRequest(system, urlAt(site))]);
  await Promise.all([system.restart('nats'), redis.restart()]);
  return { ...system, kill: (name, replica) => (name === 'redis' ? redis.kill() : system.kill(name, replica)) };
}

function mutualTls(context: TestContext): Record<string, string> {
  const folder = mkdtempSync(join(tmpdir(), 'gotalt-signals-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const saved = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const authority = selfSigned('authority');
  const { cert, key } = signedBy(authority, 'gotaltbot.test');
  return {
    GOTALT_GRPC_CA_FILE: saved('ca', authority.cert),
    GOTALT_GRPC_CERT_FILE: saved('cert', cert),
    GOTALT_GRPC_KEY_FILE: saved('key', key),
    GOTALT_GRPC_SERVER_NAME: 'gotaltbot.test',
  };
}

async function runChecks(client: Client, urls: { open: string; dead: string; refused: string }): Promise<void> {
  const kind = 'CHECK_KIND_HEADINGS';
  const requests = [...Object.values(urls), urls.open, urls.dead].map((url) => ({ url }));
  const reasons = [];
  for (const request of [...requests, { url: urls.open, deadline: new Date(0).toISOString() }]) {
    reasons.push((await client.check({ kind, ...request })).reason);
  }
  assert.deepEqual(reasons, ['', 'connection', 'private-address', '', 'connection', 'expired']);
  await client.check({ kind: 'CHECK_KIND_DEEP_AUDIT', url: urls.open });
}

async function publishUnreadableResult({ env }: TestSystem): Promise<void> {
  const nats = await connectNats(readSettings(z.object(natsSettings), env), 'check');
  await jetstream(nats)
    .publish(resultSubject('research', 'unreadable'), 'not JSON')
    .finally(() => nats.close());
}

async function failWebRequest({ webUrl = '' }: TestSystem, url: string): Promise<void> {
  const body = JSON.stringify({ url, kind: 'headings' });
  const headers = { 'content-type': 'application/json' };
  assert.equal((await fetch(`${webUrl}/api/checks`, { method: 'POST', headers, body })).status, 503);
}
