import fc from 'fast-check';
import { parse, serializeOuter } from 'parse5';
import { markup } from '../../test/markup.spec.helper';
import { Document } from './document';

// The tokenizer overrides parse5's protected methods, so this is what guards an upgrade of parse5.
it('builds the very tree that parse5 builds', () => {
  fc.assert(
    fc.property(markup, (html) => {
      // A frameset keeps only white space, and there a run of words loses its own.
      fc.pre(!html.includes('<frameset'));
      const expected = parse(`<!doctype html>${html}`).childNodes.find(({ nodeName }) => nodeName === 'html');
      expect(serializeOuter(new Document(`<!doctype html>${html}`).root)).toBe(serializeOuter(expected));
    }),
    { seed: 3, numRuns: 500 },
  );
});
