import { gzipSync } from 'node:zlib';
import { scene } from './gateway.spec.helper';
import {
  BEYOND_CHROMIUM,
  BODY,
  ENDED_BY_CLOSING,
  IRREGULAR,
  REGULAR,
  UNFINISHED,
  UNREADABLE,
} from './raw-answers.spec.helper';

const PURPOSES = ['PURPOSE_ENTERED_PAGE', 'PURPOSE_PAGE_IMAGE', 'PURPOSE_SITEMAP'];

async function readInEveryWay(raw) {
  const { fetch, fetchRobots } = await scene(raw);
  return Promise.all([...PURPOSES.map((purpose) => fetch(purpose)), fetchRobots()]);
}

it.each(Object.entries({ ...REGULAR, ...IRREGULAR, ...ENDED_BY_CLOSING, ...BEYOND_CHROMIUM }))(
  'reads a page, an image, a sitemap and robots.txt with %s',
  async (_, raw) => {
    for (const read of await readInEveryWay(raw)) expect(read).toMatchObject({ failure: undefined, text: BODY });
  },
);

it.each(Object.entries(UNREADABLE))('names what is wrong with %s', async (_, [raw, message]) => {
  for (const { failure } of await readInEveryWay(raw)) {
    expect(failure).toMatchObject({ message: expect.stringMatching(message), unreachable: false });
  }
});

it.each(Object.entries(UNFINISHED))('uses the start of %s and says so, but never for robots.txt', async (_, raw) => {
  const [page, image, sitemap, robots] = await readInEveryWay(raw);
  for (const read of [page, image]) {
    expect(read).toMatchObject({ failure: undefined, notes: [expect.stringContaining('stops early')] });
  }
  for (const { text } of [page, image, sitemap]) expect(text).toBe(BODY.slice(0, Math.max(text.length, 100)));
  for (const { failure } of [sitemap, robots]) expect(failure.message).toContain('was cut short');
  expect(robots.text).toBe('');
});

describe('a connection', () => {
  async function connectionsUsed(raw) {
    const { site, fetch } = await scene((socket) => socket.write(raw, 'latin1'));
    expect([(await fetch()).text, (await fetch()).text]).toEqual([BODY, BODY]);
    return site.requests.map(({ connection }) => connection);
  }

  it.each(Object.entries(REGULAR))('is used again after %s', async (_, raw) => {
    expect(await connectionsUsed(raw)).toEqual([1, 1]);
  });

  it.each(Object.entries(IRREGULAR))('is not used again after %s', async (_, raw) => {
    expect(await connectionsUsed(raw)).toEqual([1, 2]);
  });
});

describe('robots.txt', () => {
  it('is unreadable if its Content-Length ends it inside a rule', async () => {
    const { fetchRobots } = await scene('HTTP/1.1 200 OK\r\nContent-Length: 22\r\n\r\nUser-agent: *\nAllow: /public\n');
    expect(await fetchRobots()).toMatchObject({ text: '', failure: { message: expect.stringContaining('middle') } });
  });

  it('is unpacked if it is gzip without saying so', async () => {
    const { fetchRobots } = await scene(`HTTP/1.1 200 OK\r\n\r\n${gzipSync(BODY).toString('latin1')}`);
    expect((await fetchRobots()).text).toBe(BODY);
  });

  it.each(['gzip', 'deflate', 'br'])('may be empty and labelled %s', async (coding) => {
    const { fetchRobots } = await scene(`HTTP/1.1 200 OK\r\nContent-Encoding: ${coding}\r\nContent-Length: 0\r\n\r\n`);
    expect(await fetchRobots()).toMatchObject({ failure: undefined, text: '' });
  });
});

it.each([
  ['space after the name', 'HTTP/1.1 302 Found\nLocation : /b\n\n'],
  ['the same Location twice', 'HTTP/1.1 302 Found\r\nLocation: /b\r\nLocation: /b\r\n\r\n'],
  ['no empty line', 'HTTP/1.1 302 Found\r\nLocation: /b\r\n'],
  ['a damaged body', 'HTTP/1.1 302 Found\r\nLocation: /b\r\nTransfer-Encoding: chunked\r\n\r\nMoved\r\n'],
])('follows a redirect with %s', async (_, raw) => {
  const { site, fetch } = await scene((socket, { path }) => socket.end(path === '/' ? raw : REGULAR['a plain answer']));
  expect(await fetch()).toMatchObject({ finalUrl: site.url('/b'), text: BODY });
});

it('hears a request to slow down in a sloppy answer', async () => {
  const { fetch } = await scene('http/1.1  503\nSet-Cookie: \x01\nRetry-After : 900\n\n');
  expect((await fetch()).throttle).toMatchObject({ httpStatus: 503, retryAfterSeconds: 900 });
});

it.each([
  [['text/plain', 'TEXT/HTML'], 'text/html'],
  [['text/plain, text/html; charset="koi8-r"'], 'text/html; charset=koi8-r'],
  [['text/html; charset=koi8-r', 'text/html'], 'text/html; charset=koi8-r'],
  [['text/plain; charset=koi8-r', 'text/html'], 'text/html'],
  [['text/html', '*/*', '', 'nonsense'], 'text/html'],
  [['text/html; note="a, image/png"'], 'text/html'],
  [['unknown/unknown'], ''],
])('takes the Content-Type of %j to be "%s"', async (values, contentType) => {
  const { fetch } = await scene(
    `HTTP/1.1 200 OK\r\n${values.map((each) => `Content-Type: ${each}\r\n`).join('')}\r\n<p>`,
  );
  expect((await fetch()).head.contentType).toBe(contentType);
});

it('sends Accept-Language, with no preference', async () => {
  const { site, fetch, fetchRobots } = await scene(REGULAR['a plain answer']);
  await Promise.all([fetch(), fetchRobots()]);
  expect(site.requests.map(({ text }) => text.includes('\r\nAccept-Language: *\r\n'))).toEqual([true, true]);
});
