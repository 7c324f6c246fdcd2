import { launchChromium } from '@gotalt/testing/browser';
import { startSite } from '@gotalt/testing/scripted-site';
import { decodeHtml } from '../decode-html';
import { Document } from './document';

const XHTML = 'application/xhtml+xml';
const DOCTYPE = '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.1//EN" "http://www.w3.org/TR/xhtml11/DTD/xhtml11.dtd">';
const xhtml = (body, start = '') =>
  `${start}${DOCTYPE}<html xmlns="http://www.w3.org/1999/xhtml"><body>${body}</body></html>`;
const late = (tag) => `<head><script>/*${'a'.repeat(5000)}*/</script>${tag}</head><p>\xc4\xf3\xe1`;

let browser, tab, site;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), startSite()]);
  tab = await browser.newPage();
});
afterAll(() => Promise.all([browser.close(), site.stop()]));

it.each([
  ['self-closed tags', XHTML, xhtml('<script/><title/><textarea/><style/><iframe/><a href="/"/>a<div/><p>b</p>')],
  ['what HTML would move', XHTML, xhtml('<p><div>a</div></p><table>b<tr><td>c</td></tr></table><a><a>d</a></a>')],
  ['CDATA and entities', XHTML, xhtml('<p><![CDATA[<b>&amp;]]>&nbsp;&eacute;&#x41;</p><style>a &gt; b {}</style>')],
  [
    'namespaces',
    XHTML,
    xhtml(
      '<s:svg xmlns:s="http://www.w3.org/2000/svg"><s:a/><a/></s:svg><mi xmlns="http://www.w3.org/1998/Math/MathML"/>',
    ),
  ],
  ['a template, a comment and end tags', XHTML, xhtml('<template><p>a</p></template><!-- <p> --><br></br><?a b?>c')],
  ['an XML declaration', XHTML, xhtml('<p>\xc4\xf3\xe1</p>', '<?xml version="1.0" encoding="windows-1251"?>')],
  ['an XML declaration in HTML', 'text/html', '<?xml version="1.0" encoding="koi8-r"?><p>\xc4\xf3\xe1'],
  ['a late meta tag', 'text/html', late('<meta charset="koi8-r">')],
  ['a late http-equiv', 'text/html', late('<meta http-equiv="content-type" content="text/html; charset=koi8-r">')],
])('builds the tree that Chromium builds from %s', async (_, type, page) => {
  const body = Buffer.from(page, 'latin1');
  site.routes['/'] = { headers: { 'content-type': type }, body };
  await tab.goto(site.url('/', '127.0.0.1'));
  const theirs = await tab.evaluate(`[...document.querySelectorAll('*')].map((element) => [
    element.namespaceURI, element.localName, element.parentElement?.localName,
    [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data).join(''),
  ])`);

  const { elements } = new Document(decodeHtml(body, type), type === XHTML ? 'xhtml' : 'html');
  expect(elements.map((each) => [each.namespaceURI, each.tagName, each.parent?.tagName, each.ownText])).toEqual(theirs);
});
