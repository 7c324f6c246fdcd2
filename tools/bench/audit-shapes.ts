import { PAGE_LIMITS } from '@gotalt/page-audit';

const times = (count: number, make: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => make(index)).join('');

const page = (body: string, css = ''): string =>
  `<!doctype html><html lang="en"><title>Trees</title><style>${css}</style><h1>Trees</h1>${body}`;

const article = (index: number): string => `
  <article class="card card-${index % 50}"><h2 id="tree-${index}">Tree number ${index}</h2>
    <figure><img src="/trees/${index}.jpg" alt="Tree ${index} in winter"><figcaption>At the nursery</figcaption></figure>
    <p>It grows slowly in <em>any</em> soil, and needs little water once it has settled. Plant it in the autumn.</p>
    <ul><li><a href="/trees/${index}">Read more</a></li><li><a href="#tree-${index}">Tree ${index}</a></li></ul>
    <label>How many <input name="n${index}"></label><button></button></article>`;

/** Pages that strain an audit. Each takes a scale, and is at its full size at 10. */
export const SHAPES: Record<string, (scale: number) => string> = {
  'a 5 MB page': (scale) => page(times(1_050 * scale, article)),
  '50,000 links': (scale) => page(times(5_000 * scale, (index) => `<a href="/trees/${index}">Tree ${index}</a>\n`)),
  '50,000 empty links to one place': (scale) => page(times(5_000 * scale, () => '<a href="/trees"></a>')),
  '10,000 style rules on 30,000 elements': (scale) =>
    page(
      times(1_000 * scale, (index) => `<div class="row r${index}"><p><a href="/${index}">Tree ${index}</a></p></div>`),
      times(
        1_000 * scale,
        (index) => `.r${index} > p a, .row.r${index}:hover { display: ${index % 2 ? 'none' : 'block'} }`,
      ),
    ),
  'a ring of 50,000 aria-labelledby': (scale) => {
    const count = 5_000 * scale;
    return page(
      times(count, (index) => `<button id="b${index}" aria-labelledby="b${(index + 1) % count}">Buy</button>`),
    );
  },
  '20,000 buttons labelled by what holds them': (scale) =>
    page(`<div id="all">${times(2_000 * scale, () => '<button aria-labelledby="all"></button>')}</div>`),
  '100 nests 500 deep': (scale) =>
    page(times(10 * scale, () => `${'<div>'.repeat(500)}<img src="/oak.jpg">${'</div>'.repeat(500)}`)),
};

/** 5 MB that pass the limit of nesting near their start. */
export const TOO_DEEP = page('<div>'.repeat(2_000 * PAGE_LIMITS.depth));
