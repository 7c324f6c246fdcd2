import { addTo } from '../collections';
import type { Document } from '../dom/document';
import type { Element } from '../dom/element';
import { isFocusable } from './focus';
import { implicitRole } from './implicit-role';
import { GLOBAL_ATTRIBUTES, knownRole } from './role-table';

/** Gives every element its role, and returns those that are not hidden, by role. */
export function assignRoles(document: Document): Map<string, Element[]> {
  for (const element of document.having('role')) {
    element.explicitRole = element
      .tokens('role')
      .map((word) => knownRole(word.toLowerCase()))
      .find(Boolean);
  }

  const byRole = new Map<string, Element[]>();
  for (const element of document.elements) {
    element.inDisabledFieldset = isInDisabledFieldset(element);
    element.implicitRole = implicitRole(element);
    // ARIA 1.2 section 9.3: browsers ignore a request to be decorative that would hide something of use.
    if (isMarkedDecorative(element)) element.role = mustBeExposed(element) ? element.implicitRole : 'none';
    else element.role = element.explicitRole ?? element.implicitRole;
    if (element.role && !element.hidden) addTo(byRole, element.role, element);
  }
  return byRole;
}

export function isMarkedDecorative(element: Element): boolean {
  if (element.explicitRole) return element.explicitRole === 'none';
  return element.is('img') && element.attribute('alt') === '';
}

/** An attribute that keeps an element in the accessibility tree, whatever its role. */
export function exposingAttribute(element: Element): string | undefined {
  return element.ariaAttributes.find(({ name }) => name !== 'aria-hidden' && GLOBAL_ATTRIBUTES.has(name))?.name;
}

export function mustBeExposed(element: Element): boolean {
  return isFocusable(element) || exposingAttribute(element) !== undefined;
}

function isInDisabledFieldset(element: Element): boolean {
  const { parent } = element;
  if (!parent) return false;
  if (parent.inDisabledFieldset) return true;
  return (
    parent.is('fieldset') && parent.has('disabled') && !(element.is('legend') && element.placeInType.position === 1)
  );
}
