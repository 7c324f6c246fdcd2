import { isElement, isText, type Element } from '../dom/element';
import type { Page } from '../page';
import { hasWords, setOf, tidy } from '../text';

/** What a page has of its own, inside the header, menus and footer that it shares with its site. */
export interface OwnContent {
  /** Its first heading that has words. */
  heading: string;
  headings: number;
  /** Its other text outside links and buttons, block by block. */
  passages: string[];
  /** The length of all that text. */
  text: number;
  /** Its links, images, media and form fields. */
  items: Element[];
  /** The outermost elements of what surrounds it. */
  frame: Element[];
}

/** Reading stops here, so that a long page costs no more than a short one. */
const PLENTY = { text: 4000, items: 200 };

const FRAME_ROLES = setOf('banner complementary contentinfo dialog navigation search');
const FRAME_NAME =
  /^(?:(?:site|page|main|top|global)[-_]?)?(?:header|footer|nav|navbar|navigation|menu|sidebar|masthead|breadcrumbs?)$|^cookie/i;
const ITEM_TAGS = setOf('audio button embed iframe img input object select textarea video');
const INLINE_TAGS = setOf('a abbr b br code em font i mark q s small span strong sub sup time u');
/** Each of these stands for a syllable or a word. */
const DENSE_CHARACTERS = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/g;

/** With `framed` false, the whole page counts as its own. */
export function readOwnContent(page: Page, framed = true): OwnContent {
  const content: OwnContent = { heading: '', headings: 0, passages: [], text: 0, items: [], frame: [] };
  const [main] = page.withRole('main');
  const [article] = page.withRole('article');

  function isFrame(element: Element): boolean {
    if (FRAME_ROLES.has(element.role ?? '')) return true;
    if (main) return !main.contains(element) && !element.contains(main);
    // Such a name may also be on a wrapper of the whole page, or on a header whose end tag is missing.
    if (element.depth <= 2 || (article && element.contains(article))) return false;
    const names = [...element.tokens('id'), ...element.tokens('class')];
    return names.some((name) => FRAME_NAME.test(name));
  }

  /** Returns the text that belongs to the block around the element. */
  function read(element: Element, inHeading: boolean): string {
    if (element.unseen || content.text >= PLENTY.text || content.items.length >= PLENTY.items) return '';
    if (framed && isFrame(element)) {
      content.frame.push(element);
      return '';
    }
    const isItem = element.role === 'link' || (ITEM_TAGS.has(element.tagName) && element.inputType !== 'hidden');
    if (isItem) content.items.push(element);
    if (isItem && !inHeading) return ' ';

    const isHeading = element.role === 'heading';
    let text = element.is('br') ? '. ' : '';
    for (const node of element.childNodes) {
      if (isText(node)) text += node.value;
      else if (isElement(node)) text += read(node, inHeading || isHeading);
    }
    if (!isHeading && (inHeading || INLINE_TAGS.has(element.tagName))) return text;
    addBlock(tidy(text).slice(0, PLENTY.text), isHeading);
    return ' ';
  }

  function addBlock(text: string, isHeading: boolean): void {
    if (!hasWords(text)) return;
    content.text += text.length + 2 * (text.match(DENSE_CHARACTERS)?.length ?? 0);
    content.headings += Number(isHeading);
    if (isHeading && !content.heading) content.heading = text;
    else content.passages.push(text);
  }

  read(page.root, false);
  return content;
}

const MAX_SITE_LINKS = 20;
const MAX_LINKS_TRIED = 200;

/** How many other pages of its site a page links to, up to a limit. A notice seldom leads anywhere but home. */
export function countSiteLinks(page: Page): number {
  const hostOf = (url: URL | undefined): string | undefined => url?.hostname.replace(/^www\./, '');
  const placeOf = (url: URL | undefined): string | undefined => url && url.pathname + url.search;
  const places = new Set([placeOf(page.url)]);
  for (const link of page.withRole('link').slice(0, MAX_LINKS_TRIED)) {
    const url = page.resolve(link.attribute('href') ?? '');
    if (url?.pathname.startsWith('/') && hostOf(url) === hostOf(page.url)) places.add(placeOf(url));
    if (places.size > MAX_SITE_LINKS) break;
  }
  return places.size - 1;
}
