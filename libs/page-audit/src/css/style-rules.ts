import { remembering } from '../collections';
import type { WorkBudget } from '../limits';
import { EVERY_SCREEN, NO_SCREEN, type Screens } from '../screens';
import { mayHoldElsewhere, screensOf } from './media';
import { readCss, type Block, type Declaration } from './read-css';
import type { Sheet } from './sheets';

export interface StyleRule extends Pick<Sheet, 'hosts'> {
  selectors: string;
  declarations: Declaration[];
  /** Higher for a later cascade layer, and highest outside any. */
  layer: number;
  /** None, for a rule under a condition that neither screen is known to meet. */
  screens: Screens;
  /** It may well apply on our screens: its condition is one that we cannot judge. */
  isUncertain: boolean;
  /** It is under a media query on the screen's orientation. */
  byOrientation: boolean;
}

/** Where an animation ends. */
export interface LastFrame {
  animation: string;
  declarations: Declaration[];
}

export interface Stylesheets {
  /** In source order. */
  rules: StyleRule[];
  lastFrames: LastFrame[];
}

type Context = Omit<StyleRule, 'declarations'>;

export const UNLAYERED = 1_000;
/** A nested layer ranks this little below the one around it, for each layer that is named after it. */
export const SUBLAYER = 1 / 1024;
export const UNCERTAIN = { screens: NO_SCREEN, isUncertain: true };
/** Each "&" repeats the selectors around it, so nesting could make them grow exponentially. */
const MAX_NESTED_SELECTORS_LENGTH = 2_000;
const STEPS_FOR_A_QUERY = 2_000;

/** Reads the declarations that match `wanted`, with where each applies. */
export function readSheets(sheets: readonly Sheet[], wanted: RegExp, budget: WorkBudget): Stylesheets {
  const read: Stylesheets = { rules: [], lastFrames: [] };
  const layers = new Layers();
  const screensFor = remembering((queries: string) => {
    budget.spend(STEPS_FOR_A_QUERY);
    return screensOf(queries);
  });

  const underMedia = (queries: string, outer: Context): Context | undefined => {
    if (queries.trim() === '') return outer;
    if (!mayHoldElsewhere(queries)) return undefined;
    const byOrientation = outer.byOrientation || queries.includes('orientation');
    return { ...outer, screens: outer.screens & screensFor(queries), byOrientation };
  };

  /** What holds inside a block; nothing if its rules never apply to a screen. */
  const enter = (prelude: string, outer: Context): Context | undefined => {
    if (!prelude.startsWith('@')) {
      const selectors = outer.selectors ? nest(prelude, outer.selectors) : prelude;
      return selectors ? { ...outer, selectors } : undefined;
    }
    const [, name = '', condition = ''] = /^@([\w-]*)([^]*)$/.exec(prelude.toLowerCase()) ?? [];
    switch (name) {
      case 'media':
        return underMedia(condition, outer);
      case 'supports':
        // A current browser has what a page asks after, unless that is one vendor's own.
        return /\bnot\b|\(\s*-[a-z]/.test(condition) ? { ...outer, ...UNCERTAIN } : outer;
      case 'container':
        return { ...outer, ...UNCERTAIN };
      case 'layer': {
        const rank = layers.declare(condition);
        return { ...outer, layer: outer.layer === UNLAYERED ? rank : outer.layer - (UNLAYERED - rank) * SUBLAYER };
      }
      default:
        return undefined;
    }
  };

  for (const { css, media, hosts } of sheets) {
    const blocks = readCss(css, wanted);
    const top = {
      selectors: '',
      hosts,
      layer: UNLAYERED,
      screens: EVERY_SCREEN,
      isUncertain: false,
      byOrientation: false,
    };
    const contexts = new Map<Block | undefined, Context | undefined>([[undefined, underMedia(media, top)]]);

    for (const block of blocksThatMatter(blocks)) {
      const { parent, prelude, declarations } = block;
      const outer = contexts.get(parent);
      const context = outer && parent ? enter(prelude, outer) : outer;
      contexts.set(block, context);
      if (declarations.length === 0) continue;
      if (context?.selectors) read.rules.push({ ...context, declarations });
      const animation = /^@[\w-]*keyframes\s+(\S+)/i.exec(parent?.prelude.slice(0, 200) ?? '')?.[1];
      if (animation && /\bto\b|100%/i.test(prelude)) read.lastFrames.push({ animation, declarations });
    }
  }
  return read;
}

/** Those with declarations or a layer's name, and those around them. Most media queries need never be judged. */
function blocksThatMatter(blocks: readonly Block[]): Block[] {
  const kept = new Set<Block | undefined>();
  for (const block of blocks.toReversed()) {
    if (kept.has(block) || block.declarations.length > 0 || /^@layer/i.test(block.prelude))
      kept.add(block).add(block.parent);
  }
  return blocks.filter((block) => kept.has(block));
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
