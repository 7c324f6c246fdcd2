import type { Document } from '../dom/document';
import type { Element } from '../dom/element';
import { readCss, type Block, type Declaration } from './read-css';

export interface StyleRule {
  selectors: string;
  declarations: Declaration[];
  /** Higher for a later cascade layer, and highest outside any. */
  layer: number;
  /** It applies only on some screens or browsers. */
  conditional: boolean;
}

type Context = Omit<StyleRule, 'declarations'>;

export const UNLAYERED = 1_000;
/** Each "&" repeats the selectors around it, so nesting could make them grow exponentially. */
const MAX_NESTED_SELECTORS_LENGTH = 2_000;
const EVERY_SCREEN = /^(?:(?:only )?(?:all|screen))?$/;
const NO_SCREEN = /^(?:only )?(?:print|speech)\b/;

/** The rules of a page's own style elements, in source order. */
export function styleRules(document: Document): StyleRule[] {
  const rules: StyleRule[] = [];
  const layers = new Layers();

  for (const style of distinctSheets(document)) {
    const sheet = underMedia(style.attribute('media') ?? '', { selectors: '', layer: UNLAYERED, conditional: false });
    const contexts = new Map<Block | undefined, Context | undefined>([[undefined, sheet]]);

    for (const block of readCss(style.ownText)) {
      const outer = contexts.get(block.parent);
      const context = outer && block.parent ? enter(block.prelude, outer, layers) : outer;
      contexts.set(block, context);
      if (context?.selectors && block.declarations.length > 0) {
        rules.push({ ...context, declarations: block.declarations });
      }
    }
  }
  return rules;
}

/** A component often brings its style element each time that it is used. Only the last copy can win anything. */
function distinctSheets(document: Document): Iterable<Element> {
  const sheets = new Map<unknown, Element>();
  for (const style of document.tagged('style')) {
    if ((style.keyword('type') || 'text/css') !== 'text/css') continue;
    // The first copy still decides the order of layers.
    const key = style.has('media') || /@layer/i.test(style.ownText) ? style : style.ownText;
    sheets.delete(key);
    sheets.set(key, style);
  }
  return sheets.values();
}

/** What holds inside a block; nothing if its rules never apply to a screen. */
function enter(prelude: string, outer: Context, layers: Layers): Context | undefined {
  if (!prelude.startsWith('@')) {
    const selectors = outer.selectors ? nest(prelude, outer.selectors) : prelude;
    return selectors ? { selectors, layer: outer.layer, conditional: outer.conditional } : undefined;
  }
  const [, name = '', condition = ''] = /^@([\w-]*)([^]*)$/.exec(prelude.toLowerCase()) ?? [];
  switch (name) {
    case 'media':
      return underMedia(condition, outer);
    case 'supports':
    case 'container':
      return { ...outer, conditional: true };
    case 'layer':
      return { ...outer, layer: Math.min(outer.layer, layers.declare(condition)) };
    default:
      return undefined;
  }
}

function underMedia(queryList: string, outer: Context): Context | undefined {
  const queries = queryList.split(',').map((query) => query.trim().toLowerCase());
  if (queries.some((query) => EVERY_SCREEN.test(query))) return outer;
  return queries.every((query) => NO_SCREEN.test(query)) ? undefined : { ...outer, conditional: true };
}

function nest(selectors: string, outer: string): string | undefined {
  const explicit = splitSelectors(selectors).map((selector) => (selector.includes('&') ? selector : `& ${selector}`));
  const parts = explicit.join(',').split('&');
  const length = selectors.length + (parts.length - 1) * outer.length;
  return length > MAX_NESTED_SELECTORS_LENGTH ? undefined : parts.join(`:is(${outer})`);
}

/** The selectors of a list: commas inside brackets, or escaped, do not separate. */
export function splitSelectors(list: string): string[] {
  const selectors: string[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: mark, index } of list.matchAll(/\\.|[,()[\]]/g)) {
    if (mark === '(' || mark === '[') depth++;
    else if (mark === ')' || mark === ']') depth--;
    else if (mark === ',' && depth === 0) {
      selectors.push(list.slice(start, index));
      start = index + 1;
    }
  }
  return [...selectors, list.slice(start)];
}

/** Cascade layers rank in the order in which they are first named. */
class Layers {
  private readonly ranks = new Map<string, number>();

  /** Returns the rank of the last name. */
  declare(names: string): number {
    let rank = 0;
    for (const written of names.split(',')) {
      const name = written.trim() || `(anonymous ${this.ranks.size})`;
      rank = this.ranks.get(name) ?? Math.min(this.ranks.size, UNLAYERED - 1);
      this.ranks.set(name, rank);
    }
    return rank;
  }
}
