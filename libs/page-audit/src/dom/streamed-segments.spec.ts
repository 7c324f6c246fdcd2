import { audit } from '../../test/audit.spec.helper';
import { streamedShop } from '../../test/react.spec.helper';
import { markupDigest } from '../markup-digest';

const outlineOf = (html) => audit(html, { lists: true }).headings.map(({ text }) => text);
const boundary = (id, fallback) => `<!--$?--><template id="${id}"></template>${fallback}<!--/$-->`;
const segment = (id, content) => `<div hidden id="${id}">${content}</div>`;

it.each([{}, { identifierPrefix: 'shop-', progressiveChunkSize: 1 }])(
  'audits what react-dom streams in its place, and not the fallbacks: %j',
  async (options) => {
    const html = await streamedShop(options);
    expect(html).toContain('$RC(');
    expect(outlineOf(html)).toEqual(['Trees', 'Oaks', 'Contact']);
    expect(audit(html).findings).toMatchObject([{ rule: 'button-name', selector: '#cart' }]);
  },
);

it('pairs a segment with its place as the script says, whatever their numbers', () => {
  const places = boundary('B:0', '<h2>Wait</h2>') + boundary('B:1', '<h2>Failed</h2>');
  const html = `${places}<h2>Last</h2>${segment('S:1', '<h2>Oaks</h2>')}<script>$RC("B:0","S:1")</script>`;
  expect(outlineOf(html)).toEqual(['Trees', 'Oaks', 'Failed', 'Last']);
  expect(markupDigest(html, '')).not.toBe(markupDigest(html.replace('$RC("B:0"', '$RC("B:1"'), ''));
});

it('fills a placeholder inside a segment, and reads instructions that are given as attributes', () => {
  const html = `${boundary('B:0', '')}${segment('S:0', '<template id="P:1"></template><h2>Elms</h2>')}
    ${segment('S:1', '<h2>Oaks</h2>')}<script>$RS("S:1","P:1")</script>
    <template data-rci="" data-bid="B:0" data-sid="S:0"></template>`;
  expect(outlineOf(html)).toEqual(['Trees', 'Oaks', 'Elms']);
});

it('ends when segments hold each other', () => {
  const html = `${segment('S:0', '<template id="P:1"></template>')}${segment('S:1', '<template id="P:0"></template>')}
    <script>$RS("S:0","P:0");$RS("S:1","P:1")</script>`;
  expect(outlineOf(html)).toEqual(['Trees']);
});
