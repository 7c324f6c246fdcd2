import { isElement, isText, type Element } from '../dom/element';
import type { Page } from '../page';
import { isBlank, setOf, tidy } from '../text';

/** A button's text is passed over so that giving one a name leaves its neighbours' surroundings as they were. */
const NOT_PROSE = setOf('button head noscript script select style svg template textarea');
const MAX_TEXT_LENGTH = 120;

/** The text around the elements of a page. Wrappers and styles have no bearing on it. */
export class Surroundings {
  private readonly texts: string[] = [];
  /** By an element's index: how many texts come before its start, and how many before its end. */
  private readonly starts: Uint32Array;
  private readonly ends: Uint32Array;

  constructor(private readonly page: Page) {
    this.starts = new Uint32Array(page.elements.length);
    this.ends = new Uint32Array(page.elements.length);
    this.read(page.root);
  }

  before(element: Element): string {
    return this.text(this.start(element) - 1);
  }

  after(element: Element): string {
    return this.text(this.end(element));
  }

  /** The first text inside it. */
  inside(element: Element): string {
    return this.start(element) < this.end(element) ? this.text(this.start(element)) : '';
  }

  /** The text that shares the smallest container with it, and so moves with it, such as the title of its card. */
  caption(element: Element): string {
    const [start, end] = [this.start(element), this.end(element)];
    const container = element.ancestor((outer) => this.start(outer) < start || this.end(outer) > end);
    return container && this.start(container) < start ? this.before(element) : this.after(element);
  }

  /** Its place among the elements of its tag, faulty or not, in the smallest container that holds another. */
  placeInRow(element: Element): number {
    const peers = this.page.tagged(element.tagName);
    const at = firstFrom(peers, element.index);
    const neighbours = [peers[at - 1], peers[at + 1]].filter((peer) => peer !== undefined);
    const row = element.ancestor((outer) => neighbours.some((peer) => outer.contains(peer)));
    return row ? at - firstFrom(peers, row.index) : 0;
  }

  private start({ index }: Element): number {
    return this.starts[index] ?? 0;
  }

  private end({ index }: Element): number {
    return this.ends[index] ?? 0;
  }

  private text(index: number): string {
    return tidy(this.texts[index]?.slice(0, 8 * MAX_TEXT_LENGTH) ?? '').slice(0, MAX_TEXT_LENGTH);
  }

  private read(element: Element): void {
    const { index, lastIndex } = element;
    if (NOT_PROSE.has(element.tagName)) {
      for (const counts of [this.starts, this.ends]) counts.fill(this.texts.length, index, lastIndex + 1);
      return;
    }
    this.starts[index] = this.texts.length;
    for (const node of element.childNodes) {
      if (isElement(node)) this.read(node);
      else if (isText(node) && !isBlank(node.value)) this.texts.push(node.value);
    }
    this.ends[index] = this.texts.length;
  }
}

/** Where the first element at or after an index is, in a list that is in document order. */
function firstFrom(elements: readonly Element[], index: number): number {
  let [low, high] = [0, elements.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((elements[middle]?.index ?? 0) < index) low = middle + 1;
    else high = middle;
  }
  return low;
}
