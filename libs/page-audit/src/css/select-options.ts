import type { Options } from 'css-select';
import { remembering } from '../collections';
import type { Document } from '../dom/document';
import { isElement, isText, type Element, type Node } from '../dom/element';
import type { WorkBudget } from '../limits';
import { tokens } from '../text';

/** Nobody has touched the page yet. */
const NEVER = tokens('focus focus-within focus-visible target popover-open modal fullscreen autofill user-invalid');

/** A pseudo-class of our own, which stands for ":host >". */
export const SHADOW_TOP = 'gotalt-shadow-top';

/** Lets css-select read our tree. Some selectors take exponential time to match, so each step is paid for. */
export function selectOptions(document: Document, budget: WorkBudget): Options<Node, Element> {
  const childrenOf = (node: unknown): Node[] => (isElement(node) ? (node.writtenChildNodes ?? node.childNodes) : []);
  const childCount = remembering((siblings: Node[]) => siblings.filter(isElement).length);
  const paid = <Value>(value: Value, steps = 1): Value => {
    budget.spend(steps);
    return value;
  };

  return {
    quirksMode: document.quirksMode,
    relativeSelector: false,
    pseudos: {
      ...Object.fromEntries(NEVER.map((name) => [name, () => false])),
      defined: () => true,
      root: ({ parent }) => !parent,
      [SHADOW_TOP]: ({ writtenParent }) => !writtenParent,
      // The library counts siblings afresh for each element, which is quadratic in a long list.
      'nth-child': (element, formula) => isNth(element.position, formula ?? ''),
      'nth-last-child': ({ writtenSiblings, position }, formula) =>
        isNth(childCount(writtenSiblings) - position + 1, formula ?? ''),
      'nth-of-type': ({ placeInType }, formula) => isNth(placeInType.position, formula ?? ''),
      'nth-last-of-type': ({ placeInType: { peers, position } }, formula) =>
        isNth(peers.length - position + 1, formula ?? ''),
    },
    adapter: {
      isTag: (node): node is Element => paid(isElement(node)),
      equals: (one, other) => paid(one === other),
      getName: (element) => paid(element.isHtml ? element.tagName : element.tagName.toLowerCase()),
      getParent: (element) => paid(element.writtenParent ?? null),
      getChildren: (node) => paid(childrenOf(node), childrenOf(node).length),
      getSiblings: (node) => (isElement(node) ? node.writtenSiblings : [node]),
      prevElementSibling: (node) => paid(isElement(node) ? (node.previous ?? null) : null),
      getText: (node) => (isText(node) ? node.value : ''),
      hasAttrib: (element, name) => paid(element.has(name), 1 + (element.attrs.length >> 3)),
      getAttributeValue: (element, name) => {
        const value = element.attribute(name);
        return paid(value, 1 + (element.attrs.length >> 3) + ((value?.length ?? 0) >> 5));
      },
      removeSubsets: (nodes) => nodes,
    },
  };
}

/** CSS Syntax section 6, the An+B notation. */
function isNth(position: number, written: string): boolean {
  const formula = written.slice(0, 40).toLowerCase().replaceAll(' ', '').replace('odd', '2n+1').replace('even', '2n');
  const [, sign = '', step, offset = '0'] = /^([+-]?)(\d*)n([+-]\d+)?$/.exec(formula) ?? [];
  if (step === undefined) return position === Number(formula);
  const [a, b] = [Number(sign + (step || '1')), Number(offset)];
  return a === 0 ? position === b : (position - b) % a === 0 && (position - b) / a >= 0;
}
