import sharp from 'sharp';

const WIDTH = 640;
const HEIGHT = 420;
const GROUND = 330;

/** Copies of `shape`, fanned out around the origin. */
function fan(angles: number[], shape: string): string {
  return angles.map((angle) => `<g transform="rotate(${angle})">${shape}</g>`).join('');
}

function at(x: number, y: number, shapes: string, scale = 1): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})">${shapes}</g>`;
}

function scene(wall: string, floor: string, shapes: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <rect width="${WIDTH}" height="${HEIGHT}" fill="${wall}"/>
    <circle cx="530" cy="95" r="48" fill="#fff" opacity=".6"/>
    <rect y="${GROUND}" width="${WIDTH}" height="${HEIGHT - GROUND}" fill="${floor}"/>${shapes}</svg>`;
}

const pot = (color: string): string =>
  `<path d="M-52 0h104l-14 92h-76z" fill="${color}"/><rect x="-60" y="-4" width="120" height="22" rx="5" fill="${color}"/>
   <path d="M-49 18h98l-1 7h-96z" opacity=".15"/>`;

const frond = `<path d="M0 0v-200" stroke="#23603a" stroke-width="3"/>${[1, 2, 3, 4, 5, 6, 7, 8, 9]
  .map((row) =>
    at(0, -22 - row * 19, fan([-62, 62], '<ellipse cy="-15" rx="6" ry="16" fill="#3a8f55"/>'), 1.2 - row / 12),
  )
  .join('')}`;
const fern = fan([-64, -42, -21, 0, 21, 42, 64], frond) + pot('#c4693f');

const petals = fan(
  Array.from({ length: 15 }, (_, index) => index * 24),
  '<ellipse cy="-42" rx="10" ry="26" fill="#f2b018"/>',
);
const sunflower = `<path d="M0 0v-170" stroke="#3f7d3a" stroke-width="8"/>
  ${at(0, -45, fan([-58, 58], '<ellipse cy="-36" rx="16" ry="36" fill="#4f9447"/>'))}
  ${at(0, -175, `${petals}<circle r="28" fill="#56351a"/>`)}${pot('#35618f')}`;

const spike = `<path d="M0 0v-150" stroke="#6b8f6a" stroke-width="3"/>${[0, 1, 2, 3, 4]
  .map((row) => `<ellipse cy="${-140 - row * 13}" rx="${10 - row}" ry="8" fill="#7d5cb8"/>`)
  .join('')}`;
const lavender = fan([-36, -27, -18, -9, 0, 9, 18, 27, 36], spike) + pot('#8b8f96');

const glasshouse = `<path d="M90 340V170L320 50l230 120v170z" fill="#eef8f6" stroke="#fff" stroke-width="10"/>
  <path d="M90 170h460M205 110v230M320 50v290M435 110v230" stroke="#c5dcd6" stroke-width="5"/>
  ${at(180, 296, fern, 0.42)}${at(320, 290, sunflower, 0.5)}${at(460, 296, lavender, 0.42)}`;

const SCENES: Record<string, string> = {
  '/images/glasshouse.jpg': scene('#bfe0ee', '#7fae6c', glasshouse),
  '/images/fern.jpg': scene('#e7f0dc', '#c9b596', at(320, 280, fern)),
  '/images/sunflower.jpg': scene('#d8ebf7', '#c9b596', at(320, 280, sunflower)),
  '/images/IMG_2041.jpg': scene('#f1e8f6', '#c9b596', at(320, 280, lavender)),
};

/** The site's JPEG files by path. They are drawn when needed, so that the package holds no binary file. */
export async function drawPictures(): Promise<[path: string, jpeg: Buffer][]> {
  return Promise.all(
    Object.entries(SCENES).map(async ([path, svg]) => [path, await sharp(Buffer.from(svg)).jpeg().toBuffer()]),
  );
}
