import type { Element } from '../dom/element';
import { ERROR, REVIEW } from '../rule-description';
import { quote, tokens } from '../text';
import { isTemplate } from './doubt';
import type { Rule } from './rule';

const REFERENCES = tokens('aria-labelledby aria-describedby aria-controls aria-owns aria-activedescendant');

/** A closed menu or an unchosen tab often gets its panel only when it is opened. */
function isClosed(control: Element): boolean {
  const expanded = control.keyword('aria-expanded');
  if (expanded === 'true') return false;
  return expanded === 'false' || control.keyword('aria-selected') === 'false' || control.has('aria-haspopup');
}

function mustControl(element: Element): boolean {
  return element.role === 'scrollbar' || (element.role === 'combobox' && element.keyword('aria-expanded') === 'true');
}

export const referenceMissing: Rule = {
  id: 'aria-reference-missing',
  severity: ERROR,
  actRules: ['in6db8'],
  wcag: [],
  related: ['1.3.1', '4.1.2'],
  summary: 'An ARIA attribute refers only to ids that nothing on the page has.',
  advice: 'Correct the id, which is written without "#", or remove the attribute. No harm is done if a script adds it.',
  *check(page) {
    for (const name of REFERENCES) {
      for (const element of page.having(name)) {
        const [id] = element.tokens(name);
        if (!id || element.hidden || isTemplate(id) || page.referredToBy(element, name).length > 0) continue;
        if ((name === 'aria-controls' || name === 'aria-owns') && isClosed(element)) continue;
        const isRequired = name === 'aria-controls' && mustControl(element);
        const message = `${name} refers to the id ${quote(id)}, which nothing has.`;
        const severity = isRequired && !page.runsScripts ? undefined : REVIEW;
        yield { element, message, detail: name, severity, actRules: isRequired ? undefined : [] };
      }
    }
  },
};
