import { gzipSync } from 'node:zlib';
import { page } from '@gotalt/testing/scripted-site';
import { scene } from './rig.spec.helper';

const RULES = 'User-agent: GotAltBot\nDisallow: /private\n';
const raw = (text) => (response) => response.socket.end(text, 'latin1');

it('respects a named rule in a robots.txt with sloppy headers', async () => {
  const { site, check } = await scene({ '/robots.txt': raw(`HTTP/1.1 200\nSet-Cookie: a=\x01\nX-A : b\n\n${RULES}`) });
  expect((await check('headings', site.url('/private'))).reason).toBe('robots-disallowed');
  expect(site.paths()).toEqual(['/robots.txt']);
});

describe.each([
  ['two lengths', `Content-Length: 5\r\nContent-Length: 6\r\n\r\n${RULES}`, 'Content-Length has several values'],
  ['a body cut inside a rule', `Content-Length: 99\r\n\r\n${RULES.slice(0, -8)}`, 'as long as its Content-Length'],
  ['a broken chunk', `Transfer-Encoding: chunked\r\n\r\n21\r\n${RULES.slice(0, 33)}\r\n?\r\n\r\n`, 'size of a chunk'],
])('a robots.txt with %s', (_, rest, part) => {
  const routes = { '/robots.txt': raw(`HTTP/1.1 200 OK\r\n${rest}`), '/': page() };

  it('does not stop the page that a person asked for, and the result says why it was unreadable', async () => {
    const { site, check } = await scene(routes);
    const { status, notes } = await check('headings', site.url());
    expect(status).toBe('CHECK_STATUS_COMPLETED');
    expect(notes[0]).toContain(`${site.url('/robots.txt')} could not be read`);
    expect(notes[0]).toContain(part);
  });

  it('stops monitoring, which names the part', async () => {
    const { site, check } = await scene(routes);
    const message = expect.stringContaining(part);
    expect(await check('monitoring', site.url())).toMatchObject({ reason: 'robots-unreadable', message });
    expect(site.paths()).toEqual(['/robots.txt']);
  });
});

it('says that it audited only the start of a page whose gzip stops early', async () => {
  const body = gzipSync(page()).subarray(0, -12);
  const { site, check } = await scene({ '/': { headers: { 'content-encoding': 'gzip' }, body } });
  const { pages, notes } = await check('headings', site.url());
  expect([pages[0].title, pages[0].cutShort, notes[0]]).toEqual([
    'A page about oaks',
    true,
    expect.stringContaining('stops early'),
  ]);
});

it('audits XHTML as XML', async () => {
  const body = '<html xmlns="http://www.w3.org/1999/xhtml"><script src="a.js"/><title>Oaks</title></html>';
  const { site, check } = await scene({ '/': { headers: { 'content-type': 'application/xhtml+xml' }, body } });
  expect((await check('headings', site.url())).pages[0].title).toBe('Oaks');
});
