import { compile, type Options } from 'css-select';
import { AttributeAction, isTraversal, parse, SelectorType, type Selector } from 'css-what';
import { addTo, remembering } from '../collections';
import type { Document } from '../dom/document';
import type { Element, Node } from '../dom/element';
import { PageTooComplexError, type WorkBudget } from '../limits';
import { selectOptions, SHADOW_TOP } from './select-options';

export interface Match {
  elements: readonly Element[];
  specificity: number;
  pseudoElement: string | undefined;
  /** The elements are outside the rule's own tree: they are its hosts, or are slotted into it. */
  isOuter: boolean;
}

type Hosts = ReadonlySet<Element | undefined>;

/** Finds what a selector matches by starting from its rarest part, so that thousands of rules need not each scan the page. */
export class SelectorMatcher {
  private readonly options: Options<Node, Element>;

  /** For an attribute's name, the elements that have each word in its value. */
  private readonly wordsOf = remembering((name: string) => {
    const index = new Map<string, Element[]>();
    for (const element of this.document.having(name)) {
      for (const word of element.attribute(name)?.toLowerCase().split(/\s+/) ?? []) addTo(index, word, element);
    }
    return index;
  });

  constructor(
    private readonly document: Document,
    private readonly budget: WorkBudget,
  ) {
    this.options = selectOptions(document, budget);
  }

  /** What it matches in these hosts' trees. Nothing for a selector that cannot be read: browsers skip those too. */
  match(selector: string, hosts: Hosts): Match | undefined {
    try {
      const [parts = []] = parse(selector);
      const last = parts.at(-1);
      if (!last) return undefined;
      const pseudo = last.type === SelectorType.PseudoElement ? last : undefined;
      if (pseudo) parts.splice(-1, 1, { type: SelectorType.Universal, namespace: null });

      const specificity = specificityOf(parts);
      const { elements, isOuter } = this.matchFromHost(parts, hosts);
      if (pseudo?.name !== 'slotted') return { elements, specificity, pseudoElement: pseudo?.name, isOuter };

      const slotted = elements.flatMap((slot) => (slot.writtenChildNodes && slot.is('slot') ? slot.children : []));
      const passes = compile(pseudo.data ?? '', this.options);
      return { elements: slotted.filter(passes), specificity, pseudoElement: undefined, isOuter: true };
    } catch (error) {
      if (error instanceof PageTooComplexError) throw error;
      return undefined;
    }
  }

  private matchFromHost(parts: Selector[], hosts: Hosts): Pick<Match, 'elements' | 'isOuter'> {
    const [first, combinator, ...rest] = parts;
    if (first?.type !== SelectorType.Pseudo || first.name !== 'host') {
      return { elements: this.matchInside(parts, hosts), isOuter: false };
    }
    this.budget.spend(hosts.size);
    const all = [...hosts].filter((host) => host !== undefined);
    const chosen = first.data ? all.filter(compile(first.data, this.options)) : all;
    if (!combinator || !isTraversal(combinator)) return { elements: chosen, isOuter: true };
    if (combinator.type === SelectorType.Child)
      rest.unshift({ type: SelectorType.Pseudo, name: SHADOW_TOP, data: null });
    return { elements: this.matchInside(rest, new Set(chosen)), isOuter: false };
  }

  private matchInside(parts: Selector[], hosts: Hosts): Element[] {
    const inPage = this.candidates(parts);
    const [host] = hosts;
    const isInOneSmallTree = host && hosts.size === 1 && host.lastIndex - host.index < inPage.length;
    const candidates = isInOneSmallTree ? this.document.elements.slice(host.index + 1, host.lastIndex + 1) : inPage;
    if (candidates.length === 0) return [];
    this.budget.spend(candidates.length);
    const passes = isInOneSmallTree ? compile([parts], this.options) : this.compile(parts);
    return candidates.filter((element) => hosts.has(element.host) && passes(element));
  }

  private compile(parts: Selector[]): (element: Element) => boolean {
    const [first] = parts;
    // Most selectors are one class, for which the library would build a regular expression.
    if (parts.length > 1 || first?.type !== SelectorType.Attribute || first.action !== AttributeAction.Element) {
      return compile([parts], this.options);
    }
    return (element) => this.document.quirksMode || element.attribute(first.name)?.includes(first.value) === true;
  }

  /** A short list that holds every element which the selector could match. */
  private candidates(parts: Selector[]): readonly Element[] {
    let subjects = this.document.elements;
    let containers: readonly Element[] | undefined;
    let relation: 'subject' | 'ancestor' | 'sibling' = 'subject';

    for (const part of parts.toReversed()) {
      if (isTraversal(part)) {
        relation = part.type === SelectorType.Descendant || part.type === SelectorType.Child ? 'ancestor' : 'sibling';
        continue;
      }
      const found = this.lookUp(part);
      if (found?.length === 0) return found;
      if (found && relation === 'subject' && found.length < subjects.length) subjects = found;
      if (found && relation === 'ancestor' && found.length < (containers ?? subjects).length) containers = found;
    }

    if (!containers || containers.length >= subjects.length) return subjects;
    const contained = containers.reduce((count, { index, lastIndex }) => count + lastIndex - index, 0);
    this.budget.spend(containers.length);
    if (contained >= subjects.length) return subjects;
    this.budget.spend(contained);
    return containers.flatMap(({ index, lastIndex }) => this.document.elements.slice(index + 1, lastIndex + 1));
  }

  private lookUp(part: Selector): readonly Element[] | undefined {
    if (part.type === SelectorType.Tag) {
      const found = this.document.tagged(part.name.toLowerCase());
      return found.length > 0 ? found : this.document.tagged(part.name);
    }
    if (part.type === SelectorType.Pseudo && part.name === 'is' && Array.isArray(part.data)) {
      const [only, other] = part.data;
      return only && !other ? this.candidates(only) : undefined;
    }
    if (part.type === SelectorType.Pseudo && part.name === 'root') return [this.document.root];
    if (part.type !== SelectorType.Attribute) return undefined;
    const name = part.name.toLowerCase();
    const isWholeWord = part.action === AttributeAction.Element || part.action === AttributeAction.Equals;
    if (!isWholeWord || !/^\S+$/.test(part.value)) return this.document.having(name);
    return this.wordsOf(name).get(part.value.toLowerCase()) ?? [];
  }
}

const ID = 1 << 16;
const CLASS = 1 << 8;
export const MAX_SPECIFICITY = 1 << 24;

/** Selectors Level 4 section 17, as one number. */
function specificityOf(parts: Selector[]): number {
  let sum = 0;
  for (const part of parts) {
    if (part.type === SelectorType.Tag) sum += 1;
    // css-what marks "#id" and ".class" by how they treat case.
    if (part.type === SelectorType.Attribute) sum += part.name === 'id' && part.ignoreCase === 'quirks' ? ID : CLASS;
    if (part.type === SelectorType.Pseudo && part.name !== 'where') {
      sum += Array.isArray(part.data) ? Math.max(0, ...part.data.map(specificityOf)) : CLASS;
    }
  }
  return Math.min(sum, MAX_SPECIFICITY - 1);
}
