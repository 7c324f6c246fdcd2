import { audit } from '../../test/audit.spec.helper';

const candidates = (html) => audit(html).imageCandidates.map(({ url }) => url.replace('https://trees.test', ''));

it.each([
  ['<img alt="Oak" srcset="/w_4,h_3/o.jpg 1x, /w_8,h_6/o.jpg 2x">', ['/w_4,h_3/o.jpg']],
  ['<img alt="Oak" srcset="/w_4,h_3/o.jpg 400w, /w_8,h_6/o.jpg 800w, /o.jpg 2000w">', ['/w_8,h_6/o.jpg']],
  ['<img alt="Oak" src="data:image/gif;base64,R0lGODlhAQABAAAAACw=" data-src="/o.jpg">', ['/o.jpg']],
  ['<picture><img srcset="/o.jpg" alt="Oak"></picture>', ['/o.jpg']],
  ['<picture><source srcset="/o.avif"><img alt="Oak"></picture>', ['/o.avif']],
  ['<base href="/media/"><img src=" o.jpg#top " alt="Oak">', ['/media/o.jpg']],
  ['<img src="/p.gif" style="display:none">', []],
  ['<img src="/t.gif" width="1" height="1" alt=""><img src="/spacer.gif" alt="">', []],
  ['<img src="ftp://trees.test/o.jpg" alt="Oak"><img src="https://me:pw@trees.test/o.jpg" alt="Elm">', []],
])('finds the image of %s, and no fault', (html, addresses) => {
  expect(candidates(html)).toEqual(addresses);
  expect(audit(html).findings).toEqual([]);
});

it('offers each address once, content before furniture, decoration and icons', () => {
  const html = `<img src="/icon.png" alt="Cart" width="16"><header><img src="/logo.png" alt="Trees"></header>
    <img src="/swirl.png" alt=""><main><img src="/oak.jpg" alt="Oak"><img src="/oak.jpg" alt="Oak"></main>`;
  expect(candidates(html)).toEqual(['/oak.jpg', '/logo.png', '/swirl.png', '/icon.png']);
});

it('tells a missing alt from an empty one', () => {
  const { images } = audit('<img src="/a.jpg"><img src="/b.jpg" alt="">', { scope: 'alt-text' });
  expect(images.map(({ alt }) => alt)).toEqual([undefined, '']);
});
