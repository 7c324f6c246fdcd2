import type { Document } from '../dom/document';
import { PageTooComplexError, WorkBudget } from '../limits';
import { EVERY_SCREEN } from '../screens';
import { readCss, type Declaration } from './read-css';
import { MAX_SPECIFICITY, SelectorMatcher } from './selector-matcher';
import { sheetsOf } from './sheets';
import {
  readSheets,
  splitSelectors,
  SUBLAYER,
  UNCERTAIN,
  UNLAYERED,
  type StyleRule,
  type Stylesheets,
} from './style-rules';
import { Styles } from './styles';
import { variablesUsedBy } from './variables';

/** The part of CSS that some rules of the audit need. Matching selectors is costly, so no more is applied. */
export interface Aspect {
  /** Matches the declarations to keep, as in "display: none". */
  declarations: RegExp;
  /** Rewrites what was read, before it is applied. */
  prepare?(read: Stylesheets): StyleRule[];
}

/** What a shadow tree says of its host or slotted elements loses to all that the outer tree says. */
const INNER_TREE = -2;
const STYLE_ATTRIBUTE = UNLAYERED + 1;
const IMPORTANT = 2 * STYLE_ATTRIBUTE + 1;

/** Applies a page's own style elements and attributes. */
export function cascade(document: Document, aspect: Aspect): Styles {
  const budget = new WorkBudget(document.source.length);
  const styles = new Styles(budget);
  const matcher = new SelectorMatcher(document, budget);
  const wanted = new RegExp(`^(?:--|${aspect.declarations.source})`, 'i');
  const mayBeWanted = new RegExp(wanted.source.slice(1), 'i');
  let order = 0;

  const apply = (rule: StyleRule, declarations: Declaration[]): void => {
    if (declarations.length === 0) return;
    const { selectors, hosts, layer, byOrientation } = rule;
    const matches = splitSelectors(selectors).map((selector) => matcher.match(selector, hosts));
    // One selector that a browser cannot read voids the whole list, but it may read more than we do.
    const { screens, isUncertain } = matches.includes(undefined) || /:-(?:moz|ms)-/.test(selectors) ? UNCERTAIN : rule;
    for (const match of matches) {
      if (!match) continue;
      budget.spend(match.elements.length * declarations.length);
      const prefix = match.pseudoElement ? `${match.pseudoElement} ` : '';
      for (const { property, value, important } of declarations) {
        const rank = rankOf(important, match.isOuter ? INNER_TREE : layer, match.specificity);
        const declared = { value, rank, order: order++, screens, isUncertain, byOrientation, isLocked: false };
        for (const element of match.elements) styles.declare(element, prefix + property, declared);
      }
    }
  };

  const attributes = document.having('style').flatMap((element) => {
    const css = element.attribute('style') ?? '';
    return mayBeWanted.test(css) ? { element, declarations: readCss(css, wanted)[0].declarations } : [];
  });

  try {
    const read = readSheets(sheetsOf(document), wanted, budget);
    const rules = aspect.prepare?.(read) ?? read.rules;
    // Frameworks set dozens of custom properties on every element.
    const variables = variablesUsedBy([...rules, ...attributes].flatMap(({ declarations }) => declarations));
    const isNeeded = ({ property }: Declaration): boolean => !property.startsWith('--') || variables.has(property);
    for (const rule of rules) apply(rule, rule.declarations.filter(isNeeded));
  } catch (error) {
    if (!(error instanceof PageTooComplexError)) throw error;
    styles.complete = false;
  }

  for (const { element, declarations } of attributes) {
    for (const { property, value, important } of declarations) {
      const rank = rankOf(important, STYLE_ATTRIBUTE, 0);
      const declared = {
        value,
        rank,
        order: order++,
        screens: EVERY_SCREEN,
        isUncertain: false,
        byOrientation: false,
        isLocked: important,
      };
      styles.declare(element, property, declared);
    }
  }
  return styles;
}

/** CSS Cascade 5 section 6.1. Among important declarations the order of layers is reversed. */
function rankOf(important: boolean, layer: number, specificity: number): number {
  const importantTier = layer === STYLE_ATTRIBUTE ? IMPORTANT + 3 : IMPORTANT - layer;
  return ((important ? importantTier : layer) / SUBLAYER) * MAX_SPECIFICITY + specificity;
}
