// The pictures on which a model is scored, as SVG. Letters are strokes, because the container image has no font.

const WIDTH = 640;
const HEIGHT = 400;

const LETTERS: Record<string, string> = {
  A: 'M0 60 20 0 40 60M8 40h24',
  E: 'M38 0H2v60h36M2 30h30',
  F: 'M38 0H2v60M2 30h30',
  L: 'M2 0v60h36',
  O: 'M20 0C-6 0-6 60 20 60S46 0 20 0z',
  S: 'M37 8C26-7-2 1 3 18s32 8 35 25S12 67 2 52',
  '4': 'M30 60V0L0 42h40',
  '0': 'M20 0C-1 0-1 60 20 60S41 0 20 0z',
  '%': 'M40 0 0 60M7 2a7 9 0 1 0 .1 0M33 40a7 9 0 1 0 .1 0',
};
const LETTER_STEP = 58;

const repeat = (count: number, shape: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => shape(index)).join('');

function lettering(text: string, top: number, scale: number): string {
  const left = (WIDTH - (text.length * LETTER_STEP - 18) * scale) / 2;
  const letters = repeat(
    text.length,
    (at) => `<path transform="translate(${at * LETTER_STEP})" d="${LETTERS[text.charAt(at)] ?? ''}"/>`,
  );
  return `<g transform="translate(${left} ${top}) scale(${scale})" fill="none" stroke="#fff" stroke-width="7"
    stroke-linecap="round" stroke-linejoin="round">${letters}</g>`;
}

function picture(ground: string, shapes: string, height = HEIGHT): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}">
    <rect width="100%" height="100%" fill="${ground}"/>${shapes}</svg>`;
}

export const PICTURES = {
  banner: picture('#c62828', lettering('SALE', 60, 2.2) + lettering('40% OFF', 260, 1.3)),
  chart: picture(
    '#fff',
    `${repeat(4, (at) => `<rect x="${120 + at * 115}" y="${280 - at * 75}" width="80" height="${70 + at * 75}" fill="#1e63c4"/>`)}
     <path d="M80 30v320h510" fill="none" stroke="#222" stroke-width="4"/>`,
  ),
  'traffic-light': picture(
    '#cfe8fa',
    `<rect x="308" y="300" width="24" height="100" fill="#555"/><rect x="260" y="20" width="120" height="300" rx="22" fill="#1c1c1c"/>
     <circle cx="320" cy="78" r="38" fill="#ff1f1f"/><circle cx="320" cy="170" r="38" fill="#3a3a3a"/>
     <circle cx="320" cy="262" r="38" fill="#3a3a3a"/>`,
  ),
  house: picture(
    '#cfe8fa',
    `<rect y="320" width="640" height="80" fill="#6cae55"/><rect x="90" y="180" width="240" height="160" fill="#f6d55c"/>
     <path d="M65 182 210 70l145 112z" fill="#c62828"/><rect x="125" y="240" width="55" height="100" fill="#6d4223"/>
     <path d="M225 220h70v60h-70zM260 220v60M225 250h70" fill="#fff" stroke="#444" stroke-width="4"/>
     <rect x="478" y="220" width="34" height="120" fill="#6d4223"/>
     <g fill="#2e7d32"><circle cx="495" cy="145" r="62"/><circle cx="450" cy="195" r="48"/><circle cx="540" cy="195" r="48"/></g>`,
  ),
  boat: picture(
    '#cfe8fa',
    `<circle cx="540" cy="80" r="44" fill="#ffc928"/>
     <path d="M0 310q40-24 80 0${' t80 0'.repeat(7)}V400H0z" fill="#1e63c4"/>
     <path d="M170 275h280l-50 62H220z" fill="#6d4223"/><path d="M305 50v225" stroke="#333" stroke-width="6"/>
     <path d="M314 55 430 260H314zM296 95 195 260h101z" fill="#c62828"/>`,
  ),
  arrow: picture(
    '#f2f2f2',
    `<rect x="310" y="300" width="20" height="100" fill="#777"/><circle cx="320" cy="170" r="150" fill="#1e63c4"/>
     <path d="M205 170l95-85v55h130v60H300v55z" fill="#fff"/>`,
  ),

  gradient: picture(
    'url(#fade)',
    '<linearGradient id="fade"><stop stop-color="#e3ecfa"/><stop offset="1" stop-color="#f3e3fa"/></linearGradient>',
  ),
  rule: picture('#fff', '<path d="M20 20h600" stroke="#bbb" stroke-width="3"/>', 40),
  wave: picture(
    '#fff',
    `<path d="M0 30q20-24 40 0${' t40 0'.repeat(15)}" fill="none" stroke="#c9a86a" stroke-width="4"/>`,
    60,
  ),
  dots: picture(
    '#faf7f0',
    repeat(
      160,
      (at) => `<circle cx="${20 + (at % 16) * 40}" cy="${20 + Math.floor(at / 16) * 40}" r="4" fill="#e0d8c4"/>`,
    ),
  ),
  stripes: picture(
    '#f4f6f8',
    repeat(26, (at) => `<path d="M${at * 40 + 10} -10l-420 420" stroke="#e4e8ec" stroke-width="12"/>`),
  ),
  corner: picture('#fff', '<path d="M640 0v260C560 120 480 60 300 0z" fill="#e6f2ee"/>'),
};

export type PictureName = keyof typeof PICTURES;
