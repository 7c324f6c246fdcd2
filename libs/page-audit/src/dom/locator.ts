import { cut } from '@gotalt/wording';
import { RESULT_LIMITS } from '../limits';
import { tidy } from '../text';
import type { Document } from './document';
import type { Element } from './element';

/** A name that a selector can hold without escapes. */
const PLAIN_NAME = /^[a-z_][\w-]{0,63}$/i;

/** Tells people where an element is. */
export class Locator {
  private lineStarts: number[] | undefined;
  private readonly selectors = new Map<Element, string>();

  /** In quirks mode "#a" matches id="A" too. */
  private readonly quirksIdCounts = new Map<string, number>();

  constructor(private readonly document: Document) {
    for (const element of document.quirksMode ? document.having('id') : []) {
      const id = element.keyword('id') ?? '';
      this.quirksIdCounts.set(id, (this.quirksIdCounts.get(id) ?? 0) + 1);
    }
  }

  /** Counted from 1. An element that the parser made up has its parent's line, and 0 if there is none. */
  line(element: Element): number {
    const start = (element.sourceStart >= 0 ? element : element.ancestor((a) => a.sourceStart >= 0))?.sourceStart ?? -1;
    const lineStarts = (this.lineStarts ??= findLineStarts(this.document.source));
    let [low, high] = [0, lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((lineStarts[middle] ?? 0) <= start) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  snippet({ sourceStart, sourceEnd, tagName }: Element): string {
    // Indentation is dropped, so more is read than is shown.
    const end = Math.min(sourceEnd, sourceStart + 5 * RESULT_LIMITS.snippet);
    const source =
      sourceStart < 0 ? `<${tagName}>` : cut(this.document.source.slice(sourceStart, sourceEnd), end - sourceStart);
    return cut(tidy(source), RESULT_LIMITS.snippet);
  }

  /**
   * The path from the nearest unique id, with ">>>" where it enters a shadow tree. One that is too long loses its
   * beginning, and may match other elements too.
   */
  selector(element: Element): string {
    let selector = this.selectors.get(element);
    if (selector === undefined) {
      selector = this.anchor(element) ?? this.path(element);
      this.selectors.set(element, selector);
    }
    return selector;
  }

  private anchor(element: Element): string | undefined {
    const id = element.host ? undefined : element.attribute('id');
    if (id !== undefined && PLAIN_NAME.test(id) && this.isUniqueId(id)) return `#${id}`;
    const isOnlyBody = element.is('body') && this.document.tagged('body').length === 1;
    return isOnlyBody ? 'body' : undefined;
  }

  private isUniqueId(id: string): boolean {
    return (this.quirksIdCounts.get(id.toLowerCase()) ?? this.document.allWithId(id).length) === 1;
  }

  private path({ writtenParent, host, tagName, position, placeInType }: Element): string {
    const parent = writtenParent ?? host;
    if (!parent) return 'html';
    const tag = PLAIN_NAME.test(tagName) ? tagName : '';
    const step = tag && placeInType.peers.length === 1 ? tag : `${tag}:nth-child(${position})`;
    const path = `${this.selector(parent)} ${writtenParent ? '>' : '>>>'} ${step}`;
    const excess = path.length - RESULT_LIMITS.selector;
    return excess > 0 ? path.slice(path.indexOf('> ', excess) + 2) : path;
  }
}

function findLineStarts(source: string): number[] {
  const starts = [0];
  for (let at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}
