import { audit } from '../../test/audit.spec.helper';

const candidates = (html) => audit(html).imageCandidates.map(({ url }) => url.replace('https://trees.test', ''));
const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACw=';
const twin = (attributes = 'src="/o.jpg" alt="Oak"') => `<noscript><img ${attributes}></noscript>`;

describe.each([PIXEL, '/img/loading.gif', '/preview-of-o.jpg'])('behind %s', (placeholder) => {
  it.each(
    `data-src datasrc data-actualsrc data-lazy-src data-lazyload data-original data-echo data-cfsrc data-ezsrc data-opt-src
    nitro-lazy-src data-delayed-url data-deferred-src data-wpfc-original-src data-flickity-lazyload data-splide-lazy
    data-srcset data-lazy-srcset`.split(/\s+/),
  )("finds the image in a loader's %s", (name) => {
    expect(candidates(`<img alt="Oak" src="${placeholder}" ${name}="/o.jpg">`)).toEqual(['/o.jpg']);
  });
});

it.each(['data-url', 'data-image', 'bv-data-src', '_src', 'data-hi-res-src', 'data-orig-file', 'zoomfile', 'data-xy'])(
  'believes %s only behind a placeholder',
  (name) => {
    for (const source of [`src="${PIXEL}"`, 'src="/t/grey.gif"', 'src="/lazy_placeholder.png?v=2"', 'src="#"', '']) {
      expect(candidates(`<img alt="Oak" ${source} ${name}="/o.jpg">`)).toEqual(['/o.jpg']);
    }
    expect(candidates(`<img alt="Elm" src="/e.jpg" ${name}="/o.jpg">`)).toEqual(['/e.jpg']);
  },
);

it.each([
  ['data-src="/o_{width}x.jpg" data-widths="[360,900,1800]"', '/o_900x.jpg'],
  ['data-src="/o_%7Bwidth%7Dx.jpg" data-widths="[180, 360]"', '/o_360x.jpg'],
  ['data-src="/o{.width}.jpg"', '/o.900.jpg'],
  ['data-src="/{width}x{height}/o.{format}" data-aspectratio="1.5" data-format="webp"', '/900x600/o.webp'],
  ['data-srcset="/s.jpg 400w, /o.jpg 800w"', '/o.jpg'],
  ['data-src="/media/41" data-placeholder="/p.jpg" data-error-src="/x.jpg"', '/media/41'],
  ['data-lazy="true" data-src="o.jpg" width="1" height="1"', '/shop/o.jpg'],
])('resolves %s', (attributes, address) => {
  expect(candidates(`<img alt="Oak" src="${PIXEL}" ${attributes}>`)).toEqual([address]);
});

it.each([
  ['a class that says so', '<img alt="Oak" class="b-lazy" src="/p.png" data-foo-src="/o.jpg">'],
  ['a twin after it', `<img alt="Oak" src="${PIXEL}">${twin()}`],
  ['a twin before it', `${twin()}<img alt="Oak" src="/p.jpg?q=20">`],
  ['a twin beside its picture', `<picture><img alt="Oak"></picture>\n${twin()}`],
  ['a twin with sizes', `<img alt="Oak">${twin('alt="Oak" srcSet="/o.jpg 1x, /b.jpg 2x" src="/b.jpg"')}`],
  ['a hidden image with a twin', `<img alt="Oak" data-cfsrc="/o.jpg" style="display:none">${twin()}`],
  ["another image's twin", `<img alt="Elm" src="/o.jpg">${twin('src="/x.jpg" alt="Ash"')}`],
  ['a lazy source', '<picture><source data-srcset="/o.jpg"><img alt="Oak" src="/p.jpg"></picture>'],
  [
    'sources for other screens and browsers',
    `<picture><source media="(max-width: 600px)" srcset="/s.jpg"><source type="image/jxl" srcset="/o.jxl">
    <source media="(prefers-color-scheme: dark)" srcset="/d.jpg"><source srcset="/o.jpg"><img alt="Oak" src="/old.jpg"></picture>`,
  ],
  ['widths, beside which browsers ignore src', '<img alt="Oak" src="/old.jpg" srcset="/o.jpg 800w">'],
  ['densities', '<img alt="Oak" src="/o.jpg" srcset="/b.jpg 2x">'],
  ['other images', '<img alt="Oak" class="lazy" src="/o.jpg" data-hover-src="/h.jpg" data-zoom-image="/z.jpg">'],
  ['bindings and data', `<img alt="Oak" src="/o.jpg" v-lazy="a/b.c" data-src='{"a":"/b.jpg?c"}' data-lazy="16/9">`],
])('finds the real image given %s', (_, html) => {
  expect(candidates(html)).toEqual(['/o.jpg']);
});

it.each([
  '<img alt="Oak" src="/loading.gif" data-src="/{recipe}/o.jpg">',
  '<img alt="Oak" src="/loading.gif" class="lazy" data-id="41">',
  '<img alt="Oak" src="{{ product.image }}">',
  '<img alt="Oak" src="/media/${id}.jpg">',
  `<img alt="" src="${PIXEL}">${twin('src="/tr?id=1" width="1" height="1"')}`,
])('inspects nothing where only a script knows the image: %s', (html) => {
  expect(candidates(html)).toEqual([]);
});
