import { isDisabled, isTabStop } from '../aria/focus';
import { WIDGET_ROLES } from '../aria/role-table';
import type { Element } from '../dom/element';
import { ERROR, WARNING } from '../rule-description';
import { quote, setOf, tokens } from '../text';
import { isTemplate } from './doubt';
import type { Rule } from './rule';

// From the HTML standard, section 4.10.18.7.
const FIELDS = setOf(`name honorific-prefix given-name additional-name family-name honorific-suffix nickname username
  new-password current-password one-time-code organization-title organization street-address address-line1
  address-line2 address-line3 address-level4 address-level3 address-level2 address-level1 country country-name
  postal-code cc-name cc-given-name cc-additional-name cc-family-name cc-number cc-exp cc-exp-month cc-exp-year cc-csc
  cc-type transaction-currency transaction-amount language bday bday-day bday-month bday-year sex url photo`);
const CONTACT_FIELDS = setOf(`tel tel-country-code tel-national tel-area-code tel-local tel-local-prefix
  tel-local-suffix tel-extension email impp`);
const CONTACT_KINDS = setOf('home work mobile fax pager');

const FIELD_TAGS = setOf('input select textarea');
const FIXED_VALUE_TYPES = setOf('button checkbox file hidden image radio reset submit');
/** Written to switch autofill off, often on a field that asks nothing about the user. */
const MEANT_AS_OFF = /^(?:no|none|nope|false|true|disabled?|null|undefined|.*\boff)$/;

function isValid(value: string): boolean {
  if (value === 'on' || value === 'off') return true;
  const words = tokens(value);
  if (words[0]?.startsWith('section-')) words.shift();
  if (words[0] === 'shipping' || words[0] === 'billing') words.shift();
  if (words.at(-1) === 'webauthn') words.pop();
  const [first = '', second = ''] = words;
  if (words.length === 2) return CONTACT_KINDS.has(first) && CONTACT_FIELDS.has(second);
  return words.length === 1 && (FIELDS.has(first) || CONTACT_FIELDS.has(first));
}

function canBeFilledIn(field: Element): boolean {
  if (!FIELD_TAGS.has(field.tagName) || FIXED_VALUE_TYPES.has(field.inputType ?? '')) return false;
  if (field.unseen || (field.hidden && field.offScreen)) return false;
  const isAriaDisabled = (element: Element): boolean => element.keyword('aria-disabled') === 'true';
  if (isDisabled(field) || isAriaDisabled(field) || field.ancestor(isAriaDisabled)) return false;
  return isTabStop(field) || WIDGET_ROLES.has(field.role ?? 'textbox');
}

export const autocompleteValid: Rule = {
  id: 'autocomplete-valid',
  severity: ERROR,
  actRules: ['73f2c2'],
  wcag: ['1.3.5'],
  summary: 'A form field has an autocomplete value that browsers do not understand.',
  advice: 'Use a purpose from the HTML standard, such as "email" or "shipping postal-code", or "off".',
  *check(page) {
    for (const element of page.having('autocomplete')) {
      const value = element.keyword('autocomplete');
      if (!value || isValid(value) || !canBeFilledIn(element)) continue;
      const severity = MEANT_AS_OFF.test(value) || isTemplate(value) ? WARNING : undefined;
      yield { element, message: `${quote(value)} is not a valid autocomplete value.`, severity };
    }
  },
};
