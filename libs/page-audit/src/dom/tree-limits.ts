import type { Token } from 'parse5';
import { PAGE_LIMITS, PageTooComplexError } from '../limits';

export function checkElementCount(count: number): void {
  if (count > PAGE_LIMITS.elements) throw new PageTooComplexError(`it has more than ${PAGE_LIMITS.elements} elements`);
}

export function checkDepth(depth: number): void {
  if (depth > PAGE_LIMITS.depth) {
    throw new PageTooComplexError(`its elements are nested more than ${PAGE_LIMITS.depth} deep`);
  }
}

export function checkAttributeCount(attributes: Token.Attribute[]): void {
  if (attributes.length > PAGE_LIMITS.attributesPerElement) {
    throw new PageTooComplexError(`an element has more than ${PAGE_LIMITS.attributesPerElement} attributes`);
  }
}
