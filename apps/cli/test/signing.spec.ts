import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCli } from '@gotalt/testing';
import { page, picture, redirect, settingsFor, startSite } from '@gotalt/testing/scripted-site';
import { signerOf } from '@gotalt/testing/verify-signatures';

const GOTALT_SIGNATURE_AGENT = 'https://bot.example';
let folder, file, site;

const signingKey = (action, ...args) => runCli(['signing-key', action, '--json', file, '--', ...args]);
const keysAfter = async (...args) => JSON.parse((await signingKey(...args)).stdout).keys;
const check = (env) => runCli(['check', site.url(), '--kind', 'alt-text'], { env: { ...settingsFor(site), ...env } });

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'gotalt-keys-'));
  file = join(folder, 'keys.pem');
  site = await startSite({ '/oak': page('<img src="/oak.svg" alt="An oak">'), '/oak.svg': picture });
  site.routes['/'] = redirect(site.url('/oak', 'other.test'));
});
afterEach(async () => {
  rmSync(folder, { recursive: true });
  await site.stop();
});

it('signs every hop of a check, robots.txt and images too, with the key that it made', async () => {
  const [{ keyId, publicJwk }] = await keysAfter('add');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await check({ GOTALT_SIGNING_KEY_FILE: file, GOTALT_SIGNATURE_AGENT })).toMatchObject({ code: 0 });

  expect(site.paths()).toEqual(['/robots.txt', '/', '/robots.txt', '/oak', '/oak.svg']);
  for (const { headers } of site.requests) expect(await signerOf(headers, [publicJwk])).toBe(keyId);
});

it('rotates in three steps, and never removes the key that signs', async () => {
  await signingKey('add');
  const [old, next] = await keysAfter('add');
  expect([old.signs, next.signs]).toEqual([true, false]);
  expect(await signingKey('remove', old.keyId)).toMatchObject({ code: 2 });
  expect(await signingKey('use', 'mistyped')).toMatchObject({ code: 2, stderr: expect.stringContaining(next.keyId) });
  await signingKey('use', next.keyId);
  await signingKey('remove', old.keyId);
  expect(await keysAfter('list')).toEqual([{ ...next, signs: true }]);
});

it('leaves a file alone that is not a key file', async () => {
  writeFileSync(file, 'Notes');
  expect(await signingKey('add')).toMatchObject({ code: 2, stderr: expect.stringContaining('holds no key') });
  expect(readFileSync(file, 'utf8')).toBe('Notes');
});

it.each([
  [{ GOTALT_SIGNATURE_AGENT }, 'GOTALT_SIGNING_KEY_FILE: must be set'],
  [{ GOTALT_SIGNATURE_AGENT, GOTALT_SIGNING_KEY_FILE: 'a-secret-by-mistake' }, 'cannot be read (ENOENT)'],
  [{ GOTALT_SIGNATURE_AGENT: 'http://bot.example' }, 'must be an https origin'],
  [{ GOTALT_SIGNATURE_AGENT: 'https://bot.example/bot' }, 'must be an https origin'],
])('sends nothing with the settings %j', async (env, problem) => {
  const { code, stderr } = await check(env);
  expect([code, site.requests]).toEqual([2, []]);
  expect(stderr).toContain(problem);
  expect(stderr).not.toContain('a-secret');
});
