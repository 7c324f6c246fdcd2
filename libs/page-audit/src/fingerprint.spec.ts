import { audit, page } from '../test/audit.spec.helper';

const fingerprints = (html, options = {}) => audit(html, options).findings.map(({ fingerprint }) => fingerprint);
const icon = (classes) => `<a href="#"><i class="${classes}"></i></a>`;
const link = (href) => `<a href="${href}"></a>`;
const image = (src) => `<img src="${src}">`;
const button = (attributes) => `<button ${attributes}></button>`;
const protectedEmail = (address, key) =>
  link(
    `/cdn-cgi/l/email-protection#${Buffer.from([0, ...Buffer.from(address)].map((byte) => byte ^ key)).toString('hex')}`,
  );

it('stays what stored results hold', () => {
  const html = `<nav>${image('/oak.jpg')}${icon('bi bi-twitter')}</nav><p>Find <input name="q"> ${button('class="close"')}`;
  expect(audit(html).findings.map(({ fingerprint, traits }) => `${fingerprint} ${traits}`)).toEqual([
    'v2:86af7087d3674a33 eD4U7IQS7IQSAAAAf5AAXtwIAAAAVR1AVR1AaZzL9Nvf9NvfAAAAAAAAAAAA',
    'v2:97c5dc995040fef7 GL58wSWjFmp7wSWjf5AAXtwIAAAAVR1AVR1AaZzL9Nvf9Nvf_jCxg9zvg9zv',
    'v2:30620caa9356cd6f rt1kBJjf9QCuAAAAf5AAedPSAAAAaZzLaZzLAAAA9Nvf9NvfAAAAAAAAAAAA',
    'v2:3d35fd518d84487b WruLAAAAAAAAAAAAsOoOedPSEwGBaZzLaZzLAAAA9Nvf9NvfEoAWg9zvg9zv',
  ]);
});

it.each([
  ['text and markup around it', image('/oak.jpg'), '<p>Sale</p>\n<main><img class="wide" src="/oak.jpg"></main>'],
  [
    'wrappers',
    `<nav>${button('')}</nav>`,
    `<div id="page"><nav><div class="row"><span>${button('')}</span></div></nav></div>`,
  ],
  ['a new colour', button('class="btn btn-primary"'), button('class="btn btn-success"')],
  ['utility classes', button('class="close p-2"'), button('class="hover:bg-red-100 close md:p-4" style="top: 0"')],
  ['a generated class', button('class="css-1yxmbwk"'), button('class="css-qzkfa"')],
  ['a CSS module', button('class="Nav_close__x7Gq2"'), button('class="Nav_close__Pw0_b"')],
  ['a generated id', button('id=":r1:" class="a b"'), button('id=":r7:" class="b a"')],
  ['a numbered id', button('id="mat-button-1"'), button('id="mat-button-2"')],
  ['a random id', button('id="xKqPzWb"'), button('id="TgHuRe"')],
  ['a random field name', '<input name="trap_8f3k2j9x">', '<input name="trap_77e0d1a9">'],
  ['another icon font', icon('bi bi-twitter'), icon('fa-brands fa-twitter fa-2x')],
  ['a cache buster', image('/oak.jpg?v=1'), image('/oak.jpg?v=2')],
  ["webpack's hash", image('/oak.3fa4b21c.jpg'), image('/oak.77012190.jpg')],
  ["Vite's hash", image('/assets/oak-BxK3_q9Z.png'), image('/assets/oak-D-9fLm2a.png')],
  ["esbuild's hash", image('/oak-5FQJ2XKD.png'), image('/oak-7TB4NC3A.png')],
  ['a hash that is almost a word', image('/assets/oak-KUPIAsva.png'), image('/assets/oak-LE47BXEJ.png')],
  ["Rails' hash", image(`/oak-${'3fa4b21c'.repeat(8)}.png`), image(`/oak-${'77e0d1a9'.repeat(8)}.png`)],
  ["a build's folder", image('/static/3fa4b21c/oak.png'), image('/static/version1798761600/oak.png')],
  ['a hash behind an image service', image('/image?url=%2Foak.3fa4b21c.png'), image('/image?url=%2Foak.77e0d1a9.png')],
  ['a session token', link('/cart?id=3&sid=a'), link('/cart?PHPSESSID=b&id=3')],
  ["Java's session", link('/cart;jsessionid=A1B2.node1'), link('/cart')],
  ["ASP.NET's session", link('/(S(lit3py55t21z5v55vlm25s55))/cart'), link('/cart')],
  ['tracking parameters', link('/?a=1&b=2&fbclid=x'), link('/?b=2&utm_source=y&a=1')],
  ["Cloudflare's e-mail protection", protectedEmail('ann@trees.test', 0x5a), protectedEmail('ann@trees.test', 0xc3)],
  ['that protection being turned on', link('mailto:ann@trees.test'), protectedEmail('ann@trees.test', 7)],
  [
    'a protected address that cannot be read',
    link('/cdn-cgi/l/email-protection#9f3b'),
    link('/cdn-cgi/l/email-protection#01c4'),
  ],
  ['an address made absolute', link('cart'), link('http://www.trees.test/shop/cart')],
  [
    'links of one text in another order',
    '<a href="/a">Oak</a> and <a href="/b">Oak</a>',
    '<a href="/b">Oak</a> and <a href="/a">Oak</a>',
  ],
])('survives %s', (_, before, after) => {
  expect(fingerprints(before)).toHaveLength(1);
  expect(fingerprints(after)).toEqual(fingerprints(before));
});

it('survives reordering, and a new fault of the same rule before it', () => {
  const [town, street] = ['<input name="town">', '<input name="street">'];
  expect(fingerprints(street + town)).toEqual(fingerprints(town + street).reverse());
  expect(fingerprints(street + town)[1]).toBe(fingerprints(town)[0]);
});

it.each([
  [
    'an "active" class',
    ({ name }) => `<nav>${button(`class="menu ${name === 'oak' ? 'active is-search-open' : ''}"`)}</nav>`,
  ],
  ['the kind of page', ({ name }) => `<main class="${name === 'oak' ? 'search' : 'cart'}">${button('')}</main>`],
  ['a relative link', ({ root }) => link(`${root}cart`)],
  ['a relative image', ({ root }) => image(`${root}logo.png`)],
  ["a menu's link to one of them", () => `<nav>${link('/oak#top')}</nav>`],
  ['a link to a part of itself', ({ url }) => link(`${url}#top`)],
  [
    'a link to share it',
    ({ url, name }) => link(`https://social.test/share?text=${name}&u=${encodeURIComponent(url)}`),
  ],
  ['a link to sign in and come back', ({ url }) => link(`/sign-in?next=${new URL(url).pathname}`)],
  ['a link to its translation', ({ name }) => `<a rel="alternate" hreflang="fr" href="/fr/${name}"></a>`],
  ['a form that is sent to it', ({ url }) => `<form action="${url}"><input name="email"></form>`],
  ['a heading with a count', ({ url }) => `<h3>${url.length} comments</h3>`],
  ['a heading with its title', ({ name }) => `<h3>All about ${name}</h3>`],
  ['a container of its content', ({ name }) => `<div role="mian"><main>${name}</main></div>`],
  ['its breadcrumbs', ({ name }) => `<div class="breadcrumbs"><li>${name}</li></div>`],
  ['look-alikes in its content', ({ name }) => `${name === 'oak' ? button('') : ''}<footer>${button('')}</footer>`],
])("is the same for a template's element on two pages, despite %s", (_, template) => {
  const [one, other] = [
    { name: 'oak', url: 'https://trees.test/oak', root: '' },
    { name: 'ash', url: 'https://trees.test/kinds/tall/ash', root: '../../' },
  ].map((facts) => {
    const html = page(`<p>${facts.name}</p>${template(facts)}`).replace('<title>', `<title>All about ${facts.name} | `);
    return fingerprints(html, { url: facts.url }).at(-1);
  });
  expect(one).toBeDefined();
  expect(other).toBe(one);
});

it.each([
  [
    'a menu button and a sidebar button',
    `<nav>${button('class="btn"')}</nav>`,
    `<aside>${button('class="btn"')}</aside>`,
  ],
  ['the same without landmarks', `<div class="top-menu">${button('')}</div>`, `<div id="sidebar">${button('')}</div>`],
  ['buttons whose classes say what they do', button('class="slick-prev"'), button('class="slick-next"')],
  ['buttons that control different things', button('data-bs-target="#hours"'), button('data-bs-target="#prices"')],
  ["Twitter's and YouTube's icons", icon('bi-twitter'), icon('bi-youtube')],
  ['icons that we have no word for', icon('fa fa-tree'), icon('fa fa-leaf')],
  ['drawings', '<button><svg><path d="M0 0h9"/></svg></button>', '<button><svg><path d="M0 0v9"/></svg></button>'],
  ['sprites', '<button><svg><use href="#a"/></svg></button>', '<button><svg><use xlink:href="#b"/></svg></button>'],
  [
    'fields of different forms',
    '<form action="/join"><input name="a"></form>',
    '<form action="/ask"><input name="a"></form>',
  ],
  ['videos', link('https://video.test/watch?v=dQw4w9WgXcQ'), link('https://video.test/watch?v=jNQXAC9IVRw')],
  ['records', link(`/tree?id=${'3fa4b21c'.repeat(4)}`), link(`/tree?id=${'77e0d1a9'.repeat(4)}`)],
  ['numbered photographs', image('/IMG-20270104.jpg'), image('/IMG-20270105.jpg')],
  ['photographs from one camera', image('/oak-DSC_0123.jpg'), image('/oak-DSC_0124.jpg')],
  ['sizes in a name', image('/oak-1024x768.jpg'), image('/oak-1280x720.jpg')],
  ['names of eight letters', image('/logo-Facebook.png'), image('/logo-LinkedIn.png')],
  ...[
    ['LinkedIn', 'WhatsApp'],
    ['FACEBOOK', 'WHATSAPP'],
    ['DSCN2345', 'DSCN2346'],
  ].map((names) => [
    `${names.join(' and ')} among built files`,
    ...names.map((name) => image(`/assets/a-${name}.png`)),
  ]),
  ['protected e-mail addresses', protectedEmail('ann@trees.test', 7), protectedEmail('bob@trees.test', 7)],
  ['lists in the content', '<div><li>Oak</li></div>', '<div><li>Ash</li></div>'],
])('differs for %s, each on a page of its own', (_, one, other) => {
  expect(fingerprints(one)).toHaveLength(1);
  expect(fingerprints(other)).toHaveLength(1);
  expect(fingerprints(other)).not.toEqual(fingerprints(one));
});

it('differs for each finding of a page, even of twins', () => {
  const html = '<img><img><a href="/?id=1"></a><a href="/?id=2"></a><p aria-a="1" aria-b="2"></p>';
  expect(new Set(fingerprints(html)).size).toBe(6);
});
