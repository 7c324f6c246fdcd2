import { addTo } from '../collections';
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
  readonly budget: WorkBudget;
  /** The elements that have an attribute whose name begins with "aria-". */
  readonly withAria: Element[] = [];

  private readonly byId = new Map<string, Element[]>();
  private readonly byTag = new Map<string, Element[]>();
  private readonly byAttribute = new Map<string, Element[]>();

  constructor(html: string, syntax: Syntax = 'html') {
    this.budget = new WorkBudget(html.length);
    const parsed = parseDocument(html, syntax, this.budget);
    this.source = parsed.source;
    this.root = parsed.root;
    this.elements = parsed.elements;
    this.quirksMode = parsed.quirksMode;
    for (const element of this.elements) this.add(element);
  }

  /** The elements of this name, in any namespace. */
  tagged(tagName: string): readonly Element[] {
    return this.byTag.get(tagName) ?? NONE;
  }

  having(attributeName: string): readonly Element[] {
    return this.byAttribute.get(attributeName) ?? NONE;
  }

  allWithId(id: string): readonly Element[] {
    return this.byId.get(id) ?? NONE;
  }

  withId(id: string): Element | undefined {
    return this.byId.get(id)?.[0];
  }

  /** The elements that an attribute such as aria-labelledby names, less those that do not exist. */
  referredToBy(element: Element, attributeName: string): Element[] {
    return element.tokens(attributeName).flatMap((id) => this.withId(id) ?? []);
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
      if (name === 'id') addTo(this.byId, value, element);
      else if (name === 'lang') element.language = value.trim();
      else hasAria ||= name.startsWith('aria-');
    }
    if (hasAria) {
      element.ariaAttributes = element.attrs.filter(({ name }) => name.startsWith('aria-'));
      this.withAria.push(element);
    }
  }
}
