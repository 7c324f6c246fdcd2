import { aria, type ARIAPropertyDefinition } from 'aria-query';
import { isFocusable } from '../aria/focus';
import { ROLELESS_INPUT_TYPES } from '../aria/implicit-role';
import {
  GLOBAL_ATTRIBUTES,
  NAME_PROHIBITED,
  NEWER_ATTRIBUTES,
  NEWER_GLOBAL_ATTRIBUTES,
  REQUIRED_ATTRIBUTES,
  supportsAttribute,
} from '../aria/role-table';
import type { Element } from '../dom/element';
import type { Page } from '../page';
import { ERROR, REVIEW, WARNING } from '../rule-description';
import { isBlank, oneOf, quote, setOf, tokens } from '../text';
import { isCustomElement, isTemplate } from './doubt';
import type { Rule } from './rule';

const DEFINITIONS = new Map<string, ARIAPropertyDefinition>(aria.entries());

function isDefined(name: string): boolean {
  return DEFINITIONS.has(name) || NEWER_ATTRIBUTES.has(name);
}

function* ariaAttributes(page: Page): Iterable<{ element: Element; name: string; value: string }> {
  for (const element of page.withAria) {
    for (const { name, value } of element.ariaAttributes) yield { element, name, value };
  }
}

const attributeDefined: Rule = {
  id: 'aria-attribute-defined',
  severity: ERROR,
  actRules: ['5f99a7'],
  wcag: [],
  related: ['1.3.1', '4.1.2'],
  summary: 'An attribute that begins with "aria-" does not exist in ARIA.',
  advice: 'Correct its spelling, or remove it.',
  *check(page) {
    for (const { element, name } of ariaAttributes(page)) {
      if (isDefined(name)) continue;
      const severity = element.hidden ? WARNING : undefined;
      yield { element, message: `${quote(name)} is not an ARIA attribute.`, detail: name, severity };
    }
  },
};

/** What the attribute must be instead; nothing if the value will do. */
function expectedValue(name: string, value: string): string | undefined {
  const { type, values = [], allowundefined } = DEFINITIONS.get(name) ?? {};
  const unless = (isValid: boolean, expected: string): string | undefined => (isValid ? undefined : expected);
  const words = values.map(String);
  switch (type) {
    case 'boolean':
      return unless(
        /^(?:true|false)$/.test(value) || (value === 'undefined' && allowundefined === true),
        'true or false',
      );
    case 'tristate':
      return unless(/^(?:true|false|mixed|undefined)$/.test(value), 'true, false or mixed');
    case 'integer':
      return unless(/^[+-]?\d+$/.test(value), 'a whole number');
    case 'number':
      return unless(/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/.test(value), 'a number');
    case 'token':
      return unless(words.includes(value), oneOf(words));
    case 'tokenlist':
      return unless(
        tokens(value).every((word) => words.includes(word)),
        `a list of ${oneOf(words)}`,
      );
    case 'id':
      // ARIA 1.3 lets the other references be lists.
      return unless(name !== 'aria-activedescendant' || tokens(value).length === 1, 'one id');
    default:
      return undefined;
  }
}

const attributeValue: Rule = {
  id: 'aria-attribute-value',
  severity: ERROR,
  actRules: ['6a7281'],
  wcag: [],
  related: ['1.3.1', '4.1.2'],
  summary: 'An ARIA attribute has a value that it cannot take.',
  advice: 'Use one of the values that the attribute allows.',
  *check(page) {
    for (const { element, name, value } of ariaAttributes(page)) {
      const expected = value && (element.isHtml || element.isSvg) && expectedValue(name, value.trim().toLowerCase());
      if (!expected) continue;
      const severity = isTemplate(value) ? REVIEW : element.hidden || isBlank(value) ? WARNING : undefined;
      yield { element, message: `${name} must be ${expected}, not ${quote(value)}.`, detail: name, severity };
    }
  },
};

/** For an element without a role, the role whose attributes "ARIA in HTML" lets it borrow. */
function borrowedRole(element: Element): string | undefined {
  if (element.is('audio') || element.is('video')) return 'application';
  if (element.is('summary')) return 'button';
  return ROLELESS_INPUT_TYPES.has(element.inputType ?? '') && element.inputType !== 'color' ? 'textbox' : undefined;
}

function isAllowed(name: string, element: Element): boolean {
  if (GLOBAL_ATTRIBUTES.has(name) || NEWER_GLOBAL_ATTRIBUTES.has(name)) return true;
  const role = element.role ?? borrowedRole(element);
  if (role === 'separator' && name.startsWith('aria-value')) return isFocusable(element);
  return role === undefined ? isCustomElement(element) : supportsAttribute(role, name);
}

function describeRole({ role, tagName }: Element): string {
  return role && role !== 'generic' ? `the role "${role}"` : `the element ${quote(tagName)} without a role`;
}

const attributeAllowed: Rule = {
  id: 'aria-attribute-allowed',
  severity: ERROR,
  actRules: ['5c01ea'],
  wcag: [],
  related: ['1.3.1', '4.1.2'],
  summary: "An ARIA attribute is not supported by its element's role.",
  advice: 'Remove the attribute, or give the element a role that supports it.',
  *check(page) {
    for (const { element, name, value } of ariaAttributes(page)) {
      if (element.hidden || element.role === 'none' || !(element.isHtml || element.isSvg)) continue;
      if (!isDefined(name) || isAllowed(name, element)) continue;
      // Little is lost when an attribute that says nothing is ignored, and ARIA 1.1 allowed aria-expanded widely.
      const isMinor = isBlank(value) || name === 'aria-expanded' || (name === 'aria-required' && value === 'false');
      const severity = isMinor ? (isFocusable(element) ? WARNING : REVIEW) : undefined;
      yield { element, message: `${name} is not supported on ${describeRole(element)}.`, detail: name, severity };
    }
  },
};

const NAMING = setOf('aria-label aria-labelledby aria-braillelabel');
const DESCRIBING_ROLE = setOf('aria-roledescription aria-brailleroledescription');

function isLabelledByToggle(element: Element, page: Page): boolean {
  const isToggle = (part: Element): boolean => part.has('aria-expanded') || part.has('aria-haspopup');
  return page
    .referredToBy(element, 'aria-labelledby')
    .some((label) => isToggle(label) || page.findInside(label, isToggle));
}

const attributeProhibited: Rule = {
  id: 'aria-attribute-prohibited',
  severity: ERROR,
  actRules: ['kb1m8s', '5c01ea'],
  wcag: [],
  related: ['1.3.1', '4.1.2'],
  summary: 'An element whose role cannot be named or described has an attribute that tries to.',
  advice: 'Put the text in the element itself, or give the element a role that can be named.',
  *check(page) {
    for (const { element, name, value } of ariaAttributes(page)) {
      const { role = '' } = element;
      const isProhibited = NAMING.has(name)
        ? NAME_PROHIBITED.has(role)
        : DESCRIBING_ROLE.has(name) && (role === 'generic' || role === 'none');
      // Frameworks tie a menu or a panel to its toggle in this way, and nothing is lost when browsers ignore it.
      if (element.hidden || !isProhibited || (name === 'aria-labelledby' && isLabelledByToggle(element, page)))
        continue;
      // The harm is certain only where the label is all there is to announce, and no link or button takes it up.
      const isOnlyText = NAMING.has(name) && !isBlank(value) && !page.names.contentOf(element);
      const isHarmless = isBlank(value) || name === 'aria-labelledby' || element.ancestor(isFocusable);
      const severity = isOnlyText && !element.ancestor(isFocusable) ? undefined : isHarmless ? REVIEW : WARNING;
      yield { element, message: `${name} is not allowed on ${describeRole(element)}.`, detail: name, severity };
    }
  },
};

/** Whether the element's tag supplies the attribute, or its state makes it needless. */
function isExcused(name: string, element: Element): boolean {
  switch (name) {
    case 'aria-checked':
      return element.inputType === 'checkbox' || element.inputType === 'radio';
    case 'aria-level':
      return element.implicitRole === 'heading';
    case 'aria-valuenow':
      if (element.role === 'separator') return !isFocusable(element);
      return ['slider', 'spinbutton', 'meter', 'progressbar'].includes(element.implicitRole ?? '');
    case 'aria-controls':
      // A closed combobox often has no list yet.
      return element.role === 'combobox' && element.keyword('aria-expanded') !== 'true';
    default:
      return false;
  }
}

const attributeRequired: Rule = {
  id: 'aria-attribute-required',
  severity: ERROR,
  actRules: ['4e8ab6'],
  wcag: [],
  related: ['1.3.1', '4.1.2'],
  summary: 'An element lacks an ARIA attribute that its role requires.',
  advice: 'Add the attribute and keep it up to date, or use the HTML element that has this role.',
  *check(page) {
    for (const element of page.having('role')) {
      const { explicitRole: role = '' } = element;
      if (element.hidden || role === element.implicitRole) continue;
      for (const name of REQUIRED_ATTRIBUTES.get(role) ?? []) {
        if (element.attribute(name) || isExcused(name, element)) continue;
        const isBound = element.attrs.some((attribute) => attribute.name !== name && attribute.name.includes(name));
        // Browsers assume level 2.
        const severity = isBound ? REVIEW : name === 'aria-level' ? WARNING : undefined;
        yield { element, message: `The role "${role}" needs ${name}.`, detail: name, severity };
      }
    }
  },
};

export const ARIA_ATTRIBUTE_RULES = [
  attributeDefined,
  attributeValue,
  attributeAllowed,
  attributeProhibited,
  attributeRequired,
];
