import { addTo, remembering } from '../collections';
import { WorkBudget } from '../limits';
import type { Element } from './element';
import { parseDocument, type Syntax } from './parse';

const NONE: readonly Element[] = [];

/** A parsed page, indexed so that each rule visits only the elements that concern it. */
export class Document {
  readonly source: string;
  readonly root: Element;
  readonly elements: readonly Element[];
  readonly quirksMode: boolean;
  readonly runsScripts: boolean;
  readonly isRearranged: boolean;
  readonly budget: WorkBudget;
  /** The elements that have an attribute whose name begins with "aria-". */
  readonly withAria: Element[] = [];

  /** For the document, and for each host's shadow tree. */
  private readonly idsOf = remembering<Element | undefined, Map<string, Element[]>>(() => new Map());
  private readonly byTag = new Map<string, Element[]>();
  private readonly byAttribute = new Map<string, Element[]>();

  constructor(html: string, syntax: Syntax = 'html') {
    this.budget = new WorkBudget(html.length);
    const parsed = parseDocument(html, syntax, this.budget);
    this.source = parsed.source;
    this.root = parsed.root;
    this.elements = parsed.elements;
    this.quirksMode = parsed.quirksMode;
    this.runsScripts = parsed.runsScripts;
    this.isRearranged = parsed.isRearranged;
    for (const element of this.elements) this.add(element);
  }

  /** The elements of this name, in any namespace. */
  tagged(tagName: string): readonly Element[] {
    return this.byTag.get(tagName) ?? NONE;
  }

  get attributeNames(): string[] {
    return [...this.byAttribute.keys()];
  }

  having(attributeName: string): readonly Element[] {
    return this.byAttribute.get(attributeName) ?? NONE;
  }

  /** Those in the same tree as `beside`, or else in the document's own. */
  allWithId(id: string, beside?: Element): readonly Element[] {
    return this.idsOf(beside?.host).get(id) ?? NONE;
  }

  withId(id: string, beside?: Element): Element | undefined {
    return this.allWithId(id, beside)[0];
  }

  /** The elements that an attribute such as aria-labelledby names, less those that do not exist. */
  referredToBy(element: Element, attributeName: string): Element[] {
    return element.tokens(attributeName).flatMap((id) => this.withId(id, element) ?? []);
  }

  /** The first of an element's descendants that passes a test. */
  findInside(element: Element, test: (descendant: Element) => boolean): Element | undefined {
    for (let index = element.index + 1; index <= element.lastIndex; index++) {
      this.budget.spend(1);
      const descendant = this.elements[index];
      if (descendant && test(descendant)) return descendant;
    }
    return undefined;
  }

  private add(element: Element): void {
    addTo(this.byTag, element.tagName, element);
    element.language = element.parent?.language;
    let hasAria = false;
    for (const { name, value } of element.attrs) {
      addTo(this.byAttribute, name, element);
      if (name === 'id') addTo(this.idsOf(element.host), value, element);
      else if (name === 'lang') element.language = value.trim();
      else hasAria ||= name.startsWith('aria-');
    }
    if (hasAria) {
      element.ariaAttributes = element.attrs.filter(({ name }) => name.startsWith('aria-'));
      this.withAria.push(element);
    }
  }
}
