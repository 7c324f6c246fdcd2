import type { PageShape } from '@gotalt/contracts';
import { hash32 } from '../hash32';
import type { Page } from '../page';
import { plainWords } from '../text';
import { countSiteLinks, readOwnContent } from './own-content';

const MAX_PASSAGES = 16;
const FRAME_SAMPLE = 8;
const MAX_FRAME_ELEMENTS = 100;

/** Numbers are left out, as dates and counters change at every visit. */
const hashOfWords = (text: string): number => hash32(plainWords(text).replace(/\d+/g, ''));

/** The outline by which monitoring knows a page again. */
export function shapeOf(page: Page): PageShape {
  const { text, heading, headings, items, passages, frame } = readOwnContent(page);
  const markup = frame
    .slice(0, MAX_FRAME_ELEMENTS)
    .flatMap(({ index, lastIndex }) => page.elements.slice(index, Math.min(lastIndex + 1, index + MAX_FRAME_ELEMENTS)))
    .slice(0, MAX_FRAME_ELEMENTS)
    .map((element) => `${element.parent?.tagName ?? ''} ${element.tagName} ${element.tokens('class')[0] ?? ''}`);
  return {
    text,
    headings,
    items: items.length,
    siteLinks: countSiteLinks(page),
    heading: heading ? hashOfWords(heading) : 0,
    passages: [...new Set(passages.slice(0, MAX_PASSAGES).map(hashOfWords))],
    // The lowest hashes are the same sample of the same markup, wherever it stands.
    frame: [...new Set(markup)]
      .map(hash32)
      .sort((one, other) => one - other)
      .slice(0, FRAME_SAMPLE),
  };
}
