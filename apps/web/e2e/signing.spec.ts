import { mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIRECTORY_PATH, formatKeys, generateKey } from '@gotalt/bot-auth';
import { startService, startSystem, waitFor } from '@gotalt/testing';
import { settingsFor, startSite } from '@gotalt/testing/scripted-site';
import { provenKeys, signerOf, thumbprint } from '@gotalt/testing/verify-signatures';
import { post } from './requests';

const AGENT = 'https://bot.example';
const mount = mkdtempSync(join(tmpdir(), 'gotalt-secret-'));
let old, next, site, system;

/** As the kubelet renews a secret: the file's own link stays, and the one above it is swapped. */
function deploy(pem) {
  const version = mkdtempSync(join(mount, '..version-'));
  writeFileSync(join(version, 'keys.pem'), pem);
  symlinkSync(version, join(mount, '..next'));
  renameSync(join(mount, '..next'), join(mount, '..data'));
}

const get = (path) => fetch(system.webUrl + path);
const published = async () => provenKeys(AGENT, await get(DIRECTORY_PATH));
const publishedIds = async () => (await published()).map(thumbprint);

/** Has a gateway ask a new site for its robots.txt, and checks that request as the site would. */
async function signerNow() {
  const host = `site-${crypto.randomUUID()}.test`;
  await post(`${system.webUrl}/api/robots`, { url: site.url('/', host) });
  return signerOf(site.requests.find((seen) => seen.host === host).headers, await published());
}

async function deployAndWait(...keys) {
  deploy(formatKeys(keys));
  const loaded = (name) => system.logs(name).findLast(({ keyIds }) => keyIds).keyIds;
  const ids = keys.map(({ keyid }) => keyid).join();
  await waitFor(() => ['web', 'fetch-gateway'].every((name) => loaded(name).join() === ids));
}

beforeAll(async () => {
  [old, next, site] = await Promise.all([generateKey(), generateKey(), startSite()]);
  deploy(formatKeys([old]));
  symlinkSync('..data/keys.pem', join(mount, 'keys.pem'));
  system = await startSystem({
    services: ['web', 'robots-service', 'fetch-gateway'],
    env: {
      ...settingsFor(site),
      GOTALT_SIGNING_KEY_FILE: join(mount, 'keys.pem'),
      GOTALT_SIGNATURE_AGENT: AGENT,
      GOTALT_EGRESS_ADDRESSES: '192.0.2.7, 2001:db8::/64',
      GOTALT_WEB_FETCHES_PER_MINUTE: '10000',
    },
  });
  await waitFor(signerNow);
}, 120_000);
afterAll(async () => {
  await Promise.all([system?.stop(), site?.stop()]);
  rmSync(mount, { recursive: true });
});

it('rotates keys with no restart, and every request verifies against the directory', async () => {
  const { pids } = system;
  await deployAndWait(old, next);
  expect([await signerNow(), await publishedIds()]).toEqual([old.keyid, [old.keyid, next.keyid]]);
  await deployAndWait(next, old);
  expect([await signerNow(), await publishedIds()]).toEqual([next.keyid, [next.keyid, old.keyid]]);
  await deployAndWait(next);
  expect([await signerNow(), await publishedIds()]).toEqual([next.keyid, [next.keyid]]);
  expect(system.pids).toEqual(pids);
});

it('keeps the last good keys while the file is broken, and says so', async () => {
  await deployAndWait(old);
  deploy(formatKeys([next, old]).slice(0, -40));
  const logged = (text) => ['web', 'fetch-gateway'].every((name) => JSON.stringify(system.logs(name)).includes(text));
  await waitFor(() => logged('key 2 is damaged'));
  expect([await signerNow(), await publishedIds()]).toEqual([old.keyid, [old.keyid]]);

  await deployAndWait(next);
  expect(logged('usable again')).toBe(true);
});

it('tells site owners how to check the signature and the address', async () => {
  const html = await (await get('/bot')).text();
  expect(html).toContain(`href="${AGENT}${DIRECTORY_PATH}"`);
  expect(html).toContain('192.0.2.7\n2001:db8::/64');
  expect(await (await get('/bot/addresses.json')).json()).toEqual({
    prefixes: [{ ipv4Prefix: '192.0.2.7/32' }, { ipv6Prefix: '2001:db8::/64' }],
  });
});

it('claims neither unless it is set up', async () => {
  const web = await startService('web');
  try {
    expect(await (await fetch(`${web.url}/bot`)).text()).not.toMatch(/signature|Check its address/i);
    for (const path of [DIRECTORY_PATH, '/bot/addresses.json']) expect((await fetch(web.url + path)).status).toBe(404);
  } finally {
    await web.stop();
  }
});
