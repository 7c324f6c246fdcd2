import { addTo } from '../collections';
import type { Document } from '../dom/document';
import { isElement, isText, type Element, type Node } from '../dom/element';
import { PAGE_LIMITS } from '../limits';
import { isBlank } from '../text';
import { mustBeExposed } from './assign-roles';
import { hasAuthorName } from './implicit-role';

export interface Owned {
  elements: Element[];
  /** It holds text that is in none of those elements. */
  hasLooseText: boolean;
}

/** Parents and children as assistive technology has them: moved by aria-owns, and without meaningless wrappers. */
export class AccessibilityTree {
  private readonly owners = new Map<Node, Element>();
  private readonly adopted = new Map<Element, Element[]>();

  constructor(private readonly document: Document) {
    for (const owner of document.having('aria-owns')) {
      if (owner.hidden) continue;
      for (const element of document.referredToBy(owner, 'aria-owns')) {
        if (this.owners.has(element) || !this.canAdopt(owner, element)) continue;
        this.owners.set(element, owner);
        addTo(this.adopted, owner, element);
      }
    }
  }

  /** An element's child nodes after aria-owns has been applied. */
  childNodesOf(element: Element): readonly Node[] {
    if (this.owners.size === 0) return element.childNodes;
    return [...element.childNodes.filter((node) => !this.owners.has(node)), ...(this.adopted.get(element) ?? [])];
  }

  parentOf(element: Element): Element | undefined {
    let parent = this.directParentOf(element);
    while (parent && isSkipped(parent)) parent = this.directParentOf(parent);
    return parent;
  }

  ownedBy(container: Element): Owned {
    const owned: Owned = { elements: [], hasLooseText: false };
    const collect = (parent: Element): void => {
      for (const node of this.childNodesOf(parent)) {
        this.document.budget.spend(1);
        if (isText(node)) owned.hasLooseText ||= !parent.hidden && !isBlank(node.value);
        if (!isElement(node) || node.undisplayed || node.ariaHidden) continue;
        if (isSkipped(node)) collect(node);
        else owned.elements.push(node);
      }
    };
    collect(container);
    return owned;
  }

  private directParentOf(element: Element): Element | undefined {
    return this.owners.get(element) ?? element.parent;
  }

  /** Nothing may come to own itself. A chain too long to follow is not extended either. */
  private canAdopt(owner: Element, element: Element): boolean {
    let ancestor: Element | undefined = owner;
    for (let steps = 0; ancestor && steps <= PAGE_LIMITS.depth; steps++) {
      if (ancestor === element) return false;
      ancestor = this.directParentOf(ancestor);
    }
    return !ancestor;
  }
}

/** Whether an element's children take its place. */
function isSkipped(element: Element): boolean {
  const { role } = element;
  if (element.hidden || role === 'none') return true;
  // A form is a landmark only when it is named, and an icon in SVG is exposed only then.
  const needsName = !element.explicitRole && (role === 'form' || role === 'graphics-document');
  const isMeaningless = role === undefined || role === 'generic' || (needsName && !hasAuthorName(element));
  return isMeaningless && !element.is('iframe') && !mustBeExposed(element);
}
