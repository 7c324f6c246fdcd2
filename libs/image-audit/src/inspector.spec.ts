import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { failure, Outcome } from '@gotalt/contracts';
import sharp from 'sharp';
import { banner, listen, noise, options, plain, rulesOf, serviceWith, svg } from '../test/images.spec.helper';
import { IMAGE_RULES } from './rules';

const service = serviceWith();
afterAll(() => service.close());

const resultOf = async (file, request) => (await service.inspect(await file, request)).result;
const thumbnailOf = ({ thumbnail }) => Buffer.from(thumbnail.replace('data:image/webp;base64,', ''), 'base64');
const failed = (reason, httpStatus = 0) => Outcome.create({ httpStatus, failure: failure(reason, 'It failed.') });

describe('what the bytes are', () => {
  it.each(['jpeg', 'png', 'gif', 'webp', 'avif', 'tiff'])('knows %s, whatever the header says', async (format) => {
    const bytes = await noise(60, 40).toFormat(format).toBuffer();
    expect(await resultOf(bytes)).toMatchObject({
      status: 'CHECK_STATUS_COMPLETED',
      format,
      width: 60,
      height: 40,
      sizeBytes: bytes.length,
      httpStatus: 200,
      findings: [],
    });
  });

  it('gives the size of a rotated photograph as it is displayed', async () => {
    const rotated = noise(60, 40).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    expect(await resultOf(rotated)).toMatchObject({ width: 40, height: 60 });
  });

  it.each(['b-w', 'cmyk', 'grey16', 'rgb16'])('reads the %s colour space', async (space) => {
    const result = await resultOf(noise(60, 40).toColourspace(space).tiff({ compression: 'lzw' }).toBuffer());
    expect(result).toMatchObject({ findings: [], thumbnail: expect.stringMatching(/^data:image\/webp/) });
  });

  it.each(['jpeg', 'png', 'gif', 'webp', 'avif'])('calls half a %s broken', async (format) => {
    const bytes = await noise(120, 120).toFormat(format, { effort: 1 }).toBuffer();
    expect(rulesOf(await resultOf(bytes.subarray(0, bytes.length / 2)))).toEqual(['image-broken']);
  });

  it.each([
    ['<!DOCTYPE html><title>Not found</title>', 'HTML page'],
    ['<html><body><svg width="9" height="9"></svg></body></html>', 'HTML page'],
    ['BMW does not know this address', 'not an image'],
    ['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><g', 'not an image'],
  ])('calls %s broken', async (body, message) => {
    const { findings } = await resultOf(Buffer.from(body));
    expect(findings).toMatchObject([{ rule: 'image-broken', message: expect.stringContaining(message) }]);
  });

  it('reports an empty file', async () => {
    expect(rulesOf(await resultOf(Buffer.alloc(0)))).toEqual(['image-empty']);
  });

  it.each([
    ['ico', '00000100010010100000010020006804000016000000'],
    ['bmp', '424d3a0000000000000036000000280000000100000001000000'],
  ])('says that %s was not inspected, rather than broken', async (format, hex) => {
    expect(await resultOf(Buffer.from(hex, 'hex'))).toMatchObject({
      status: 'CHECK_STATUS_COMPLETED',
      format,
      message: expect.stringMatching(/^Not inspected/),
      findings: [],
    });
  });

  it('does not decode more than 50 megapixels', async () => {
    const bytes = await noise(8, 8).jpeg().toBuffer();
    const frame = bytes.indexOf(Buffer.from('ffc0', 'hex'));
    bytes.writeUInt16BE(7100, frame + 5);
    bytes.writeUInt16BE(7100, frame + 7);
    const result = await resultOf(bytes);
    expect(result).toMatchObject({ status: 'CHECK_STATUS_FAILED', reason: 'too-large', width: 7100, thumbnail: '' });
    expect(rulesOf(result)).toEqual(['image-oversized']);
  });

  it('warns of a heavy file, and still makes a thumbnail of a few KB', async () => {
    const result = await resultOf(noise(1000, 800).png({ compressionLevel: 0 }).toBuffer());
    expect(rulesOf(result)).toEqual(['image-oversized']);
    expect(await sharp(thumbnailOf(result)).metadata()).toMatchObject({ width: 144, height: 115 });
    expect(thumbnailOf(result).length).toBeLessThan(8000);
  });

  it('puts a white logo on a dark ground', async () => {
    const result = await resultOf(svg('<circle cx="50" cy="50" r="20" fill="#fff"/>'));
    expect((await sharp(thumbnailOf(result)).raw().toBuffer())[0]).toBeLessThan(80);
  });
});

describe('alt text against the image', () => {
  it.each([
    ['a pixel with alt text', () => plain(1, 1), 'Tracker', ['image-spacer-alt']],
    ['a rule with alt text', () => plain(600, 2), 'Line', ['image-spacer-alt']],
    ['a transparent block with alt text', () => plain(40, 40, '#0000'), 'Gap', ['image-spacer-alt']],
    ['a pixel with an empty alt', () => plain(1, 1), '', []],
    ['a colour swatch with alt text', () => plain(20, 20), 'Green', []],
    ['a large picture with an empty alt', () => noise(400, 300), '', ['image-large-decorative']],
    ['a large picture without alt, which the page audit reports', () => noise(400, 300), undefined, []],
    ['a large flat colour with an empty alt', () => plain(400, 300), '', []],
    ['an icon with an empty alt', () => noise(48, 48), '', []],
  ])('%s', async (_, picture, alt, rules) => {
    const result = await resultOf(picture().png().toBuffer(), { image: { alt } });
    expect(rulesOf(result)).toEqual(rules);
    expect(result.alt).toBe(alt);
  });
});

describe('the request', () => {
  it('passes on purpose, check and signal, and returns the outcome', async () => {
    const check = { requestId: 'r1', throttledSites: ['slow.test'] };
    const { outcome, result } = await service.inspect(banner, { purpose: 'PURPOSE_AUDIT_IMAGE', check });
    expect(service.asked.at(-1).request).toMatchObject({ url: result.url, purpose: 'PURPOSE_AUDIT_IMAGE', check });
    expect(service.asked.at(-1).signal).toBe(options.signal);
    expect(outcome).toMatchObject({ httpStatus: 200, finalUrl: result.url });
  });

  it.each([
    ['http-error', 404, ['image-broken']],
    ['http-error', 410, ['image-broken']],
    ['http-error', 500, ['image-unavailable']],
    ['dns', 0, ['image-unavailable']],
    ['too-large', 200, ['image-oversized']],
    ['http-error', 403, []],
    ['throttled', 429, []],
    ['robots-disallowed', 0, []],
    ['private-address', 0, []],
    ['timeout', 0, []],
    ['expired', 0, []],
    ['internal', 0, []],
  ])('%s with status %d gives %j', async (reason, httpStatus, rules) => {
    const result = await resultOf(failed(reason, httpStatus));
    expect(result).toMatchObject({ reason, httpStatus, message: 'It failed.' });
    expect(rulesOf(result)).toEqual(rules);
  });

  it('lets an outage of the gateway through unchanged', async () => {
    const outage = new Error('The gateway is down.');
    const answer = service.inspect(() => {
      throw outage;
    });
    await expect(answer).rejects.toBe(outage);
  });

  it.each([
    [`data:image/png;base64,${banner.toString('base64')}`, { format: 'png', width: 640, findings: [] }],
    [`DATA:image/svg+xml,${encodeURIComponent(svg('<circle r="9"/>').toString())}`, { format: 'svg', findings: [] }],
    ['data:image/png;base64,%%%', { findings: [{ rule: 'image-broken' }] }],
  ])('decodes data: address %# with no request', async (url, expected) => {
    const before = service.asked.length;
    const { result, outcome } = await service.inspect(url);
    expect(result).toMatchObject(expected);
    expect(result.url.length).toBeLessThanOrEqual(64);
    expect([outcome, service.asked.length]).toEqual([undefined, before]);
  });

  it('fills in a finding, with a fingerprint that outlives a move within the page', async () => {
    const find = async (image) => (await resultOf('data:,', { image })).findings[0];
    const first = await find({ alt: 'Oak "A"', selector: 'main > img', line: 7 });
    expect(first).toMatchObject({
      severity: 'SEVERITY_ERROR',
      selector: 'main > img',
      line: 7,
      snippet: '<img src="data:," alt="Oak &quot;A&quot;">',
      advice: IMAGE_RULES.find(({ id }) => id === 'image-empty').advice,
    });
    expect((await find({ alt: 'Oak "A"', selector: 'p > img', line: 90 })).fingerprint).toBe(first.fingerprint);
    expect((await find({ url: 'data:image/png,' })).fingerprint).not.toBe(first.fingerprint);
  });
});

describe('an SVG', () => {
  const path = join(__dirname, '../test/banner.png');
  const picture = (href) => svg(`<image width="100" height="100" xlink:href="${href}"/>`);

  it('loads nothing from the network', async () => {
    const seen = [];
    const site = await listen((request, response) => {
      seen.push(request.url);
      response.end(banner);
    });
    const body =
      svg(`<style>@import url(${site.url}/a.css); @font-face { font-family: f; src: url(${site.url}/f) }</style>
      <image width="9" height="9" href="${site.url}/b.png"/><use href="${site.url}/c.svg#c"/>
      <filter id="f"><feImage href="${site.url}/d.png"/></filter><rect width="9" height="9" filter="url(#f)"/>`);
    const result = await resultOf(Buffer.from(`<!DOCTYPE svg SYSTEM "${site.url}/e.dtd">${body}`));
    site.close();
    expect(result).toMatchObject({ format: 'svg', thumbnail: expect.stringMatching(/^data:/) });
    expect(seen).toEqual([]);
  });

  it('loads no local file, though it draws the same picture when that is embedded', async () => {
    const blank = (await resultOf(svg(''))).thumbnail;
    for (const href of [path, pathToFileURL(path).href, 'libs/image-audit/test/banner.png']) {
      expect((await resultOf(picture(href))).thumbnail).toBe(blank);
    }
    const embedded = await resultOf(picture(`data:image/png;base64,${banner.toString('base64')}`));
    expect(embedded.thumbnail).toMatch(/^data:/);
    expect(embedded.thumbnail).not.toBe(blank);
  });

  it('takes in no local file as an entity or an inclusion', async () => {
    const square = pathToFileURL(join(__dirname, '../test/square.svg')).href;
    const blank = (await resultOf(svg(''))).thumbnail;
    for (const text of [
      `<!DOCTYPE svg [<!ENTITY e SYSTEM "${square}">]>${svg('&e;')}`,
      svg(`<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="${square}"/>`),
      svg(`<use href="${square}#square"/>`),
    ]) {
      expect(['', blank]).toContain((await resultOf(Buffer.from(text))).thumbnail);
    }
  });
});
