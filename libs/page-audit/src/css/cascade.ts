import type { Document } from '../dom/document';
import type { Element } from '../dom/element';
import { PageTooComplexError, WorkBudget } from '../limits';
import { readCss, type Declaration } from './read-css';
import { MAX_SPECIFICITY, SelectorMatcher } from './selector-matcher';
import { splitSelectors, styleRules, UNLAYERED, type StyleRule } from './style-rules';

/**
 * The winning value of each property. Those of pseudo-elements have names such as "before content", and those that
 * apply only on some screens, such as "sometimes display".
 */
export type Style = Map<string, { value: string; rank: number }>;

export interface Styles {
  byElement: Map<Element, Style>;
  /** False if matching the rules took too long and was given up. */
  complete: boolean;
}

const STYLE_ATTRIBUTE = UNLAYERED + 1;
const IMPORTANT = 2 * STYLE_ATTRIBUTE + 1;

/** Applies a page's own style elements and attributes. */
export function cascade(document: Document): Styles {
  const styles: Styles = { byElement: new Map(), complete: true };
  const budget = new WorkBudget(document.source.length);
  const matcher = new SelectorMatcher(document, budget);

  const declare = (element: Element, property: string, value: string, rank: number): void => {
    const style = styles.byElement.get(element) ?? (new Map() as Style);
    styles.byElement.set(element, style);
    if (rank >= (style.get(property)?.rank ?? -1)) style.set(property, { value, rank });
  };

  const apply = ({ selectors, declarations, layer, conditional }: StyleRule): void => {
    // What is hidden on some screens is still seen on the rest, so there only the rules that show something count.
    const applied = conditional ? declarations.filter(shows) : declarations;
    if (applied.length === 0) return;
    for (const selector of splitSelectors(selectors)) {
      const match = matcher.match(selector);
      if (!match) continue;
      budget.spend(match.elements.length * applied.length);
      const prefix = (conditional ? 'sometimes ' : '') + (match.pseudoElement ? `${match.pseudoElement} ` : '');
      for (const { property, value, important } of applied) {
        const rank = rankOf(important, layer, match.specificity);
        for (const element of match.elements) declare(element, prefix + property, value, rank);
      }
    }
  };

  try {
    styleRules(document).forEach(apply);
  } catch (error) {
    if (!(error instanceof PageTooComplexError)) throw error;
    styles.complete = false;
  }

  for (const element of document.having('style')) {
    const css = element.attribute('style') ?? '';
    if (!/display|visibility|-\d{3}/i.test(css)) continue;
    for (const { property, value, important } of readCss(css)[0].declarations) {
      declare(element, property, value, rankOf(important, STYLE_ATTRIBUTE, 0));
    }
  }
  return styles;
}

/** CSS Cascade 5 section 6.1. Among important declarations the order of layers is reversed. */
function rankOf(important: boolean, layer: number, specificity: number): number {
  const importantTier = layer === STYLE_ATTRIBUTE ? IMPORTANT + 1 : IMPORTANT - layer;
  return (important ? importantTier : layer) * MAX_SPECIFICITY + specificity;
}

function shows({ property, value }: Declaration): boolean {
  return property === 'display' ? value !== 'none' : property === 'visibility' && value === 'visible';
}
