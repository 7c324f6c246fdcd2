import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createElement as h, Suspense, use } from 'react';
import { renderToPipeableStream } from 'react-dom/server';

/** What react-dom streams for a shop whose parts arrive after its shell, in every kind of place that it treats apart. */
export function streamedShop(options = {}) {
  const gates = [];
  const late = (...children) => {
    const arrival = new Promise((resolve) => gates.push(resolve));
    return h(() => (use(arrival), children.map((child, key) => child && { ...child, key })));
  };
  const waiting = (fallback, ...children) => h(Suspense, { fallback }, ...children);
  const spinner = h('img', { src: '/spinner.gif' });

  const content = waiting(
    h('div', null, spinner, waiting(spinner, h('h2', null, 'Loading'))),
    late(
      h('h1', null, 'Trees'),
      h('button', { id: 'cart' }),
      waiting(spinner, h('section', null, h('h2', null, 'Oaks'), late(h('a', { href: '/oak' }, 'Oak')))),
    ),
  );
  const row = h('tr', null, h('td', null, h('a', { href: '/ash' }, 'Ash')));
  const body = h(
    'body',
    null,
    h('main', null, content, h('table', null, h('tbody', null, waiting(null, late(row))))),
    h('a', { href: '/' }, h('svg', null, waiting(null, late(h('text', null, 'Home'))))),
    h('h2', null, 'Contact'),
  );

  const output = new PassThrough();
  const stream = renderToPipeableStream(h('html', { lang: 'en' }, h('head', null, h('title', null, 'Trees')), body), {
    ...options,
    async onShellReady() {
      stream.pipe(output);
      for (const open of gates.toReversed()) open(await new Promise(setImmediate));
    },
  });
  return text(output);
}
