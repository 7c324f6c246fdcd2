// A browser draws, and exposes, the flat tree: a host shows its shadow tree, and each slot the host's children.
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import { addTo } from '../collections';
import { setOf } from '../text';
import { isElement, isText, type Element, type Node } from './element';
import { checkAttributeCount, checkDepth } from './tree-limits';

/** DOM Standard, "valid shadow host name". Custom elements are hosts too. */
const HOSTS = setOf('article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span');

interface ShadowTree {
  host: Element;
  /** The first of each name. */
  slots: Map<string, Element>;
}

/** Turns a tree with declarative shadow roots into the flat tree. Returns whether it had any. */
export function flattenShadowRoots(root: Element, elements: readonly Element[]): boolean {
  if (!elements.some(declaresShadowRoot)) return false;
  visit(root, undefined, 1);
  return true;
}

function declaresShadowRoot(node: Node): node is Element & Pick<Tree.Template, 'content'> {
  if (!isElement(node) || node.tagName !== 'template' || !('content' in node)) return false;
  return /^(?:open|closed)$/i.test(node.attribute('shadowrootmode') ?? '');
}

function visit(element: Element, tree: ShadowTree | undefined, depth: number): void {
  checkDepth(depth);
  checkAttributeCount(element.attrs);
  element.host = tree?.host;
  const slotName = element.is('slot') ? (element.attribute('name') ?? '') : undefined;
  if (slotName !== undefined && tree && !tree.slots.has(slotName)) tree.slots.set(slotName, element);

  for (const child of element.children) visit(child, tree, depth + 1);

  const canHost = element.isHtml && (HOSTS.has(element.tagName) || element.tagName.includes('-'));
  const template = canHost ? element.childNodes.find(declaresShadowRoot) : undefined;
  if (!template) return;
  const shadow: ShadowTree = { host: element, slots: new Map() };
  for (const child of template.content.childNodes.filter(isElement)) visit(child, shadow, depth + 1);
  attach(
    shadow,
    template.content.childNodes,
    element.childNodes.filter((node) => node !== template),
  );
}

function attach({ host, slots }: ShadowTree, shadowNodes: Node[], lightNodes: Node[]): void {
  rememberPlaces(shadowNodes, undefined);
  rememberPlaces(lightNodes, host);

  const assigned = new Map<Element | undefined, Node[]>();
  for (const node of lightNodes) {
    if (isElement(node) || isText(node))
      addTo(assigned, slots.get((isElement(node) && node.attribute('slot')) || ''), node);
  }
  for (const [slot, nodes] of assigned) {
    if (!slot) continue;
    slot.writtenChildNodes = slot.childNodes;
    slot.childNodes = nodes;
  }

  // What no slot takes is not drawn, but can still be referred to by its id.
  const unslotted = (assigned.get(undefined) ?? []).filter(isElement);
  for (const element of unslotted) element.unslotted = true;
  host.hasShadowRoot = true;
  host.writtenChildNodes = lightNodes;
  host.childNodes = [...shadowNodes, ...unslotted];
}

/** Selectors go by the tree as it was written. */
function rememberPlaces(siblings: Node[], parent: Element | undefined): void {
  const writtenPlace = { parent, siblings };
  let previous: Element | undefined;
  for (const element of siblings.filter(isElement)) {
    element.writtenPlace = writtenPlace;
    element.follow(previous);
    previous = element;
  }
}
