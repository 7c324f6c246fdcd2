import { launchChromium } from '@gotalt/testing/browser';
import sharp from 'sharp';
import { listen, noise, plain, rulesOf, serviceWith } from '../test/images.spec.helper';

jest.setTimeout(60_000);

const NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"';
const SQUARE = '<rect width="5" height="5"/>';
const drawing = (attributes, inside = SQUARE) => `<svg ${NAMESPACE} ${attributes}>${inside}</svg>`;

const photograph = () => noise(200, 200);
const onWhite = () => noise(200, 80).extend({ bottom: 120, background: '#fff' });
const without = (count, image) => async () => (await image.toBuffer()).subarray(0, -count);
const halfOf = (image) => async () => {
  const bytes = await image.toBuffer();
  return bytes.subarray(0, bytes.length / 2);
};

/** Name, bytes, and whether it is sound. Chromium is asked too. */
const RASTERS = [
  ['a JPEG without its end marker', without(2, photograph().jpeg()), true],
  ['the same with a plain lower half', without(2, onWhite().jpeg()), true],
  ['the same in one colour', without(2, plain(200, 200).jpeg()), true],
  ['a JPEG without its last bytes', without(100, photograph().jpeg()), true],
  ['a progressive JPEG without its last scans', halfOf(photograph().jpeg({ progressive: true })), true],
  ['a PNG without its last chunk', without(12, photograph().png()), true],
  ['a PNG without its checksums', without(20, photograph().png()), true],
  ['a palette PNG without its last bytes', without(100, photograph().png({ palette: true, effort: 1 })), true],
  ['an interlaced PNG without its last pass', halfOf(photograph().png({ progressive: true })), true],
  ['a GIF without its last bytes', without(4, photograph().gif({ effort: 1 })), true],
  ['half a JPEG', halfOf(photograph().jpeg()), false],
  ['half a JPEG that is turned', halfOf(photograph().withMetadata({ orientation: 6 }).jpeg()), false],
  ['half a PNG', halfOf(photograph().png()), false],
  ['half a GIF', halfOf(photograph().gif({ effort: 1 })), false],
  ['a WebP without its last bytes', without(4, photograph().webp()), false],
];

const SVGS = [
  ['a sprite sheet', drawing('', `<symbol id="a" viewBox="0 0 9 9">${SQUARE}</symbol>`), true],
  ['a sprite sheet of no size', drawing('width="0" height="0"', `<defs>${SQUARE}</defs>`), true],
  ['a stack', drawing('', `<style>g{display:none}g:target{display:block}</style><g id="a">${SQUARE}</g>`), true],
  ['an empty SVG after a comment', `<!-- <svg a> --><svg ${NAMESPACE}/>`, true],
  ['a huge viewBox', drawing('viewBox="0 0 12000 6000"'), true],
  ['a tiny viewBox', drawing('viewBox="0 0 0.3 0.1"'), true],
  ['deep nesting', drawing('width="9" height="9"', `${'<g>'.repeat(300)}${SQUARE}${'</g>'.repeat(300)}`), true],
  ['a prefix', '<s:svg xmlns:s="http://www.w3.org/2000/svg" width="9" height="9"/>', true],
  ['UTF-16', Buffer.from(`\ufeff${drawing('width="9" height="9"')}`, 'utf16le'), true],
  ['an SVG that is cut short', drawing('').slice(0, -9), false],
  ["an SVG with HTML's entities", drawing('width="9" height="9"', '<text>&nbsp;</text>'), false],
];

const service = serviceWith();
let [browser, tab, site, served] = [];
beforeAll(async () => {
  site = await listen(({ url }, response) => {
    const isImage = url !== '/' && url !== '/favicon.ico';
    response.writeHead(200, { 'content-type': isImage ? served.type : 'text/html' }).end(isImage ? served.bytes : '');
  });
  browser = await launchChromium();
  tab = await browser.newPage();
  await tab.goto(site.url);
});
afterAll(() => Promise.all([browser.close(), site.close(), service.close()]));

/** The part of the image that Chromium paints; null if it does not load. */
function paintedByChromium(name, bytes, type) {
  served = { bytes, type };
  return tab.evaluate(`new Promise((resolve) => {
    const image = Object.assign(new Image(), { src: ${JSON.stringify(`/${name}`)}, onerror: () => resolve(null) });
    image.onload = () => {
      const canvas = new OffscreenCanvas(100, 100).getContext('2d');
      canvas.drawImage(image, 0, 0, 100, 100);
      resolve(canvas.getImageData(0, 0, 100, 100).data.filter((value, at) => at % 4 === 3 && value).length / 1e4);
    };
  })`);
}

it.each(RASTERS)('agrees with Chromium on %s', async (name, make, isSound) => {
  const bytes = await make();
  expect((await paintedByChromium(name, bytes, 'image/png')) >= 0.8).toBe(isSound);
  for (const monitored of [undefined, { brokenRules: [] }]) {
    expect(rulesOf((await service.inspect(bytes, { monitored })).result)).toEqual(isSound ? [] : ['image-broken']);
  }
});

it.each(SVGS)('agrees with Chromium on %s', async (name, source, isSound) => {
  const bytes = Buffer.from(source);
  expect((await paintedByChromium(name, bytes, 'image/svg+xml')) !== null).toBe(isSound);
  const { result } = await service.inspect(bytes);
  expect([result.status, rulesOf(result)]).toEqual(['CHECK_STATUS_COMPLETED', isSound ? [] : ['image-broken']]);
});

it.each([
  ['viewBox="0 0 24 6"', 320],
  ['viewBox="0 0 12000 6000"', 640],
  ['viewBox="0 0 1 0.25"', 640],
  ['width="100%" height="100%"', 640],
])('draws an SVG with %s large enough to read', async (attributes, height) => {
  const bytes = Buffer.from(drawing(attributes, '<rect width="50%" height="50%"/>'));
  const { preview } = await service.inspect(bytes, { wantPreview: true });
  expect(await sharp(preview).metadata()).toMatchObject({ width: 1280, height });
});

it('shows no reviewer the blank that a sprite sheet draws', async () => {
  expect((await service.inspect(Buffer.from(SVGS[0][1]), { wantPreview: true })).preview).toHaveLength(0);
});
