import { gatewayTo } from './gateway.spec.helper';
import { identity, OLD_TLS, startTlsSite } from './old-tls.spec.helper';

let site;
afterEach(() => site.stop());

describe.each(Object.entries(OLD_TLS))('a site with %s', (_, start) => {
  it('is read', async () => {
    site = await start();
    const { fetch, fetchRobots } = gatewayTo(site, { ca: identity.cert });
    expect([await fetch(), await fetchRobots()]).toMatchObject(Array(2).fill({ failure: undefined, text: 'Oaks' }));
  });

  it('still needs a certificate that is trusted, and for its name', async () => {
    site = await start();
    expect((await gatewayTo(site).fetch()).failure).toMatchObject({ reason: 'tls', unreachable: false });
    const { fetch } = gatewayTo(site, { ca: identity.cert });
    for (const host of ['other.test', '127.0.0.1']) {
      expect((await fetch(undefined, site.url('/', host))).failure.message).toContain('is for another name');
    }
  });
});

it('offers no DHE, as browsers do not', async () => {
  site = await startTlsSite({ ciphers: 'DHE-RSA-AES128-GCM-SHA256', dhparam: 'auto' });
  expect((await gatewayTo(site, { ca: identity.cert }).fetch()).failure.reason).toBe('tls');
});

it('names the site without its trailing dot', async () => {
  const names = [];
  site = await startTlsSite({ SNICallback: (name, done) => (names.push(name), done()) });
  const { text } = await gatewayTo(site, { ca: identity.cert }).fetch(undefined, site.url('/', 'site.test.'));
  expect([text, names]).toEqual(['Oaks', ['site.test']]);
});
