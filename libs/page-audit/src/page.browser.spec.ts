import { launchChromium } from '@gotalt/testing/browser';
import { startSite } from '@gotalt/testing/scripted-site';
import { streamedShop } from '../test/react.spec.helper';
import { Page } from './page';
import { DESKTOP, PHONE } from './screens';

const ROLES = ['button', 'heading', 'img', 'link', 'textbox'];
const SIZES = new Map([
  [PHONE, { width: 375, height: 667 }],
  [DESKTOP, { width: 1280, height: 800 }],
]);

const host = (shadow, light = '', attributes = '') =>
  `<oak-card ${attributes}><template shadowrootmode="open">${shadow}</template>${light}</oak-card>`;
const buttons = (...classes) => classes.map((name) => `<button class="${name}">${name}</button>`).join('');

let browser, tab, site, devTools;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), startSite()]);
  tab = await browser.newPage();
  devTools = await tab.context().newCDPSession(tab);
});
afterAll(() => Promise.all([browser.close(), site.stop()]));

async function exposedByChromium() {
  const { nodes } = await devTools.send('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const inOrder = (node) => [
    node,
    ...node.childIds.filter((id) => byId.has(id)).flatMap((id) => inOrder(byId.get(id))),
  ];
  return inOrder(nodes[0])
    .map(({ ignored, role, name }) => [ignored ? 'none' : role.value.replace('image', 'img'), name?.value.trim() ?? ''])
    .filter(([role]) => ROLES.includes(role));
}

async function expectAsChromium(html, isSettled = 'true') {
  site.routes['/'] = { headers: { 'content-type': 'text/html; charset=utf-8' }, body: html };
  const page = new Page(html, site.url());
  for (const [screen, size] of SIZES) {
    await tab.setViewportSize(size);
    await tab.goto(site.url('/', '127.0.0.1'));
    await tab.waitForFunction(isSettled);
    const shown = page.withRole(...ROLES).filter((element) => !element.hiddenOn(screen));
    expect(shown).not.toEqual([]);
    expect(shown.map((element) => [element.role, page.names.on(screen).of(element)])).toEqual(
      await exposedByChromium(),
    );
  }
}

it.each([{}, { progressiveChunkSize: 1 }])('exposes what Chromium does of a React stream: %j', async (options) => {
  await expectAsChromium(await streamedShop(options), '!document.querySelector("template")');
});

it.each([
  ['a shadow tree', host('<button></button><h2>Oak</h2>', '<button>Unslotted</button>')],
  [
    'slots',
    host(
      '<h2><slot name="a">None</slot></h2><button><slot></slot></button><h3><slot name="b">Fallback</slot></h3><slot></slot>',
      'Buy <b>now</b><span slot="a">Oak</span><a slot="c" href="/">Lost</a>',
    ),
  ],
  ['white space in place of a fallback', host('<button><slot>Buy</slot></button>', ' ')],
  ['a slot passed on', host(host('<button><slot></slot></button>', '<slot name="a"></slot>'), '<i slot="a">Buy</i>')],
  [
    'roots that browsers refuse',
    `<button><template shadowrootmode="open">No</template>Yes</button><div><template shadowrootmode="ajar"><h2>No</h2></template></div>
     <div><template shadowrootmode="closed"><h2>One</h2></template><template shadowrootmode="open"><h2>Two</h2></template></div>`,
  ],
  [
    'ids and labels, which stay in their tree',
    `<p id="a">Outer</p><label for="f">Outer</label>${host('<p id="a">Inner</p><button aria-labelledby="a"></button><input id="f">')}
     ${host('<label>Name <slot></slot></label><button aria-labelledby="a"></button>', '<input>')}`,
  ],
  [
    'styles, which stay in their tree',
    `<style>.a, oak-card > .c, oak-card .d { display: none }</style>${buttons('a', 'b')}
     ${host(`<style>.b, p .e { display: none }</style>${buttons('a', 'b', 'd')}<p><slot></slot></p>`, buttons('b', 'c', 'e'))}`,
  ],
  [
    ':host and ::slotted',
    ['', 'shut', 'small', 'shut class="forced"']
      .map((attributes) =>
        host(
          `<style>:host([shut]), :host([small]) > .a, ::slotted(.c) { display: none }</style>
           ${buttons('a')}<p>${buttons('a b')}</p><slot></slot>`,
          buttons('c', 'd'),
          attributes,
        ),
      )
      .join('<style>.forced { display: block }</style>'),
  ],
  [
    'widths',
    String.raw`<style>.hidden { display: none } @media (min-width: 640px) { .sm\:inline { display: inline } .sm\:hidden { display: none } }
       @media screen and (width <= 48rem), print { .a { visibility: hidden } } @media (orientation: portrait) { .b { display: none } }</style>
     <style media="(max-width: 400px)">.c { display: none }</style>${buttons('a', 'b', 'c')}
     <button><span class="hidden sm:inline">Search</span></button>
     <a href="/"><span class="sm:hidden">Buy</span><span class="hidden sm:inline">Buy a tree</span></a>`,
  ],
  [
    'variables',
    `<style>:root { --a: none; --word: "Oak" } @media (min-width: 50em) { :root { --a: block } } .a { display: var(--a) }
       .b { display: var(--b, var(--a)) } .c { display: none; display: var(--missing) } .d::before { content: var(--word) }</style>
     ${buttons('a', 'b', 'c', 'd')}<p style="--b: none">${buttons('b')}</p>`,
  ],
  [
    'a page that a script reveals',
    `<style>[v-cloak] { display: none }</style><div id="page" style="visibility:hidden"><h1>Trees</h1><p v-cloak>${buttons('a')}</p>
     <p hidden>${buttons('b')}</p></div>
     <script>page.style.visibility = 'visible'; document.querySelector('[v-cloak]').removeAttribute('v-cloak')</script>`,
  ],
])('exposes what Chromium does of %s', (_, body) => expectAsChromium(`<!doctype html><title>Trees</title>${body}`));
