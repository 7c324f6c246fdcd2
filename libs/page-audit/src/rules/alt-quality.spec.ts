import { audit, describeRule } from '../../test/audit.spec.helper';

const image = (alt, more = 'src="oak.jpg"') => `<img alt="${alt}" ${more}>`;
const images = (alts) => alts.map((alt) => image(alt));
const gallery = (alt, count, src = (at) => `/${at}.jpg`, more = '') =>
  Array.from({ length: count }, (_, at) => image(alt, `src="${src(at)}" ${more}`));
const series = (alt, first) => [0, 1, 2, 3, 4].map((at) => image(`${alt} ${first + at}`, `src="/${at}.jpg"`)).join('');
const altFindings = (html) => audit(html).findings.filter(({ rule }) => rule.startsWith('alt-'));
const inLanguages = (alts) => Object.entries(alts).map(([lang, alt]) => `<p lang="${lang}">${image(alt)}</p>`);

describeRule('alt-file-name', {
  warning: [
    ...images(['oak.JPG', 'IMG_2041', 'https://trees.test/oak', '800 x 600']),
    image('oak_tree_2', 'src="/oak_tree_2.jpg"'),
  ],
  fine: [...images(['Oak', 'A 4x4 under an oak']), image('Coca-Cola', 'src="/Coca-Cola.png"')],
});

describeRule('alt-placeholder', {
  warning: [
    ...images(['Image', 'photo 3', '***']),
    ...inLanguages({ es: 'Imagen', fr: 'image', de: 'Bild', 'pt-BR': 'Imagem', nl: 'image', '': 'image' }),
    image('{{ title }}'),
    '<img src="oak.jpg" aria-label="Image">',
    '<img src="oak.jpg" title="Image">',
    '<input type="image" src="go.png" alt="Image">',
    '<div role="img" aria-label="Hero image"></div>',
    '<svg role="img"><title>Icon</title></svg>',
    '<img src="map.png" alt="Our sites" usemap="#m"><map name="m"><area href="/kew" alt="Untitled"></map>',
  ],
  review: [image('{{ title }}', 'ng-src="{{ url }}"'), image('Image', 'src="oak.jpg" :alt="title"')],
  fine: [
    ...images(['Trees logo', '🌳', '樫']),
    ...inLanguages({ en: 'Bild' }),
    `<a href="/me">${image('Profile')}</a>`,
    image('Author', 'src="pen.png" width="16"'),
    image('Image', 'src="oak.jpg" aria-label="An oak"'),
    '<button aria-label="Close"><svg><title>Icon</title></svg></button>',
  ],
});

describeRule('alt-same-on-many', {
  warning: [
    gallery('Oak Nurseries', 5).join(''),
    series('Wedding', 1),
    gallery('Cheap trees', 30, (at) => `/show?id=${at}`).join('<p>Text</p>'),
  ],
  review: [gallery('Ada Oak', 4).join('')],
  fine: [
    [series('Step', 1)],
    [series('iPhone', 12)],
    gallery('Oak', 3),
    gallery('Oak', 9, () => '/oak.jpg'),
    gallery('Oak', 9, (at) => `/oak-${at + 1}00x300.jpg?w=${at}`),
    gallery('In stock', 9, undefined, 'width="16"'),
    gallery('Ada Oak', 9, undefined, 'class="avatar"'),
    gallery('5 stars', 9),
    gallery('Oak Nurseries', 4, (at) => `/logo-${at}.png`),
    gallery('Oak', 9).map((view) => `<a href="/oak">${view}</a>`),
  ].map((views) => views.join('')),
});

describeRule('alt-redundant-opening', {
  review: inLanguages({
    en: 'Image of an oak',
    es: 'Imagen de un roble',
    fr: 'Photo d’un chêne',
    de: 'Bild von einer Eiche',
    pt: 'Foto de um carvalho',
    nl: 'Foto van een eik',
    '': 'Photo of an oak',
  }),
  fine: images(['A mirror image of an oak', 'Image offices']),
});

describeRule('alt-too-long', { review: images(['x'.repeat(201)]), fine: images(['x'.repeat(200)]) });

describeRule('alt-same-as-nearby', {
  review: [image('Oak') + image('oak', 'src="elm.jpg"'), gallery('Oak', 3).join('')],
  fine: [image('Star').repeat(5), image('Oak') + '<p>Text</p>'.repeat(20) + image('Oak', 'src="elm.jpg"')],
});

describeRule('alt-repeats-text', {
  review: [
    `<figure>${image('An oak')}<figcaption>An oak.</figcaption></figure>`,
    image('Oak', 'title="Oak"'),
    `<a href="/oak">${image('Oak')} Oak</a>`,
    `${image('Oak')}<a href="/oak">Oak</a>`,
  ],
  fine: [`<a href="/oak">${image('Oak')}</a>`, `<figure>${image('An oak')}<figcaption>Kew</figcaption></figure>`],
});

describeRule('alt-empty-in-figure', {
  review: [`<figure>${image('')}<figcaption>Kew</figcaption></figure>`],
  fine: [`<figure>${image('')}</figure>`, `<figure><figcaption>${image('')} Kew</figcaption></figure>`],
});

it.each([
  [image('Image of the product', 'src="oak.jpg" title="Image of the product"'), ['alt-placeholder']],
  [image('Photo of an oak.jpg'), ['alt-file-name']],
  [gallery('Product image', 4).join(''), ['alt-placeholder']],
  [series('Figure', 7), Array(5).fill('alt-placeholder')],
  [images(['Figure 8', 'Figure 12']).join(''), []],
  [gallery('Photo of an oak', 9, undefined, 'title="Photo of an oak"').join(''), ['alt-same-on-many']],
])('gives an image one finding at most: %s', (html, rules) => {
  expect(altFindings(html).map(({ rule }) => rule)).toEqual(rules);
});

describe('one useless text on several images', () => {
  it('is one warning, beside that of each other text', () => {
    const html = [...gallery('User Avatar', 19), ...images(['user avatar', 'Banner', 'IMG_2041', 'IMG_2042'])].join('');
    expect(altFindings(html)).toMatchObject([
      { message: expect.stringContaining('on 20 images'), advice: expect.stringContaining('name of the person') },
      { message: expect.stringMatching(/Banner.*shows\.$/) },
      { rule: 'alt-file-name' },
      { rule: 'alt-file-name' },
    ]);
  });

  it('keeps its fingerprint while images come and go', () => {
    const prints = [1, 2, 20].map(
      (count) => altFindings(gallery('Avatar', count, (at) => `/${count}-${at}.jpg`).join(''))[0].fingerprint,
    );
    expect(new Set(prints).size).toBe(1);
  });

  it('has general advice where the images serve different ends', () => {
    const [{ advice }] = altFindings(`<a href="/oak">${image('Image')}</a>${image('Image')}`);
    expect(advice).toContain('shows or does');
  });

  it('does not hide a warning behind a review item', () => {
    const found = altFindings(image('Image', 'src="oak.jpg" :alt="title"') + image('Image'));
    expect(found.map(({ severity }) => severity)).toEqual(['SEVERITY_WARNING', 'SEVERITY_REVIEW']);
  });
});

it.each([
  [`<a href="/oak">${image('Image')}</a>`, 'where the link leads'],
  [`<a href="/oak">${image('Image')} Oaks</a>`, 'has text of its own'],
  [`<a href="/oak-large.jpg">${image('Image')}</a>`, 'what the image shows'],
  [`<button>${image('icon')}</button>`, 'what the button does'],
  [`<a href="/">${image('Logo')}</a>`, 'name of the site'],
  [`<a href="https://kew.test/">${image('Logo')}</a>`, 'whose logo'],
  [image('Image', 'src="/kew-logo.png"'), 'whose logo'],
  [image('User avatar'), 'name of the person'],
  [image('Product Image'), 'Name the product'],
  [image('Chart 2'), 'what the chart shows'],
  [image('Screenshot (3)'), 'what the screen shows'],
  [image('spacer'), 'only decoration, as it seems'],
  [image('home.hero.alt'), 'missing translation'],
  [`<figure>${image('IMG_2041')}<figcaption>Kew</figcaption></figure>`, 'that the caption leaves out'],
  ['<svg width="16"><title>Layer 1</title></svg>', 'aria-hidden="true"'],
])('says what to write for %s', (html, advice) => {
  expect(altFindings(html)).toMatchObject([{ advice: expect.stringContaining(advice), wcag: ['1.1.1'] }]);
});
