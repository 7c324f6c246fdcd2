import { isTabStop } from '../aria/focus';
import { CHILDREN_PRESENTATIONAL } from '../aria/role-table';
import type { Element } from '../dom/element';
import { ERROR, REVIEW } from '../rule-description';
import { quote } from '../text';
import type { Rule } from './rule';

const hiddenFocus: Rule = {
  id: 'aria-hidden-focus',
  severity: ERROR,
  actRules: ['6cfa84'],
  wcag: ['4.1.2'],
  summary: 'The Tab key reaches something that is hidden from screen readers.',
  advice: 'Remove aria-hidden, or take the content out of the tab order with inert or tabindex="-1".',
  *check(page) {
    // What is marked so is nearly always hidden by a stylesheet too, or guarded by a script.
    const isInDoubt = page.hasUnreadStyles || page.runsScripts;
    // An element that passes focus on as soon as it gets it does no harm.
    const keepsFocus = (element: Element): boolean => isTabStop(element) && !element.closed && !element.has('onfocus');

    for (const element of page.having('aria-hidden')) {
      if (!element.ariaHidden || element.parent?.ariaHidden || element.undisplayed) continue;
      const stop = keepsFocus(element) ? element : page.findInside(element, keepsFocus);
      if (!stop) continue;
      const what = stop === element ? 'it' : `the ${quote(stop.tagName)} element inside it`;
      const message = `It has aria-hidden="true", but the Tab key reaches ${what}`;
      yield isInDoubt
        ? { element, message: `${message}, unless a stylesheet or script prevents that.`, severity: REVIEW }
        : { element, message: `${message}.` };
    }
  },
};

const nestedFocus: Rule = {
  id: 'nested-focus',
  severity: ERROR,
  actRules: ['307n5z'],
  wcag: ['4.1.2'],
  summary: 'A button, tab, image or the like holds something that takes focus, which screen readers cannot announce.',
  advice: 'Move the inner link or control out, so that the two stand side by side.',
  *check(page) {
    for (const element of page.withRole(...CHILDREN_PRESENTATIONAL)) {
      const stop = page.findInside(element, isTabStop);
      if (!stop) continue;
      const message = `The role "${element.role ?? ''}" hides what is inside it, but the Tab key reaches the ${quote(stop.tagName)} element there.`;
      yield { element, message };
    }
  },
};

export const FOCUS_RULES = [hiddenFocus, nestedFocus];
