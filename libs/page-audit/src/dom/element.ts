import { html, type DefaultTreeAdapterTypes as Tree, type Token } from 'parse5';
import { tokens } from '../text';

export type Node = Tree.ChildNode;

/** An element's place among the siblings that have its tag, counted from 1. */
export interface PlaceInType {
  position: number;
  peers: readonly Element[];
}

const NO_ATTRIBUTES: readonly Token.Attribute[] = [];

/** An element of parse5's tree, with room for what is worked out about it, so that rules read it without look-ups. */
export class Element implements Tree.Element {
  childNodes: Node[] = [];
  parentNode: Tree.ParentNode | null = null;

  /** Where its source begins and ends; -1 if the parser made it up. Without an end tag, the source is the start tag. */
  sourceStart = -1;
  sourceEnd = -1;

  parent: Element | undefined;
  previous: Element | undefined;
  /** Its place in document order, and that of its last descendant. */
  index = 0;
  lastIndex = 0;
  depth = 1;
  /** Its place among its parent's elements, counted from 1. */
  position = 1;
  ariaAttributes = NO_ATTRIBUTES;
  /** The nearest lang attribute. */
  language: string | undefined;

  /** It or an ancestor has `display: none`, or is of a kind that browsers do not draw. */
  undisplayed = false;
  /** Its `visibility` is not `visible`. */
  invisible = false;
  /** It is shown, but only by a rule for some screens. */
  sometimesUnseen = false;
  /** It is moved far off the screen, where only screen readers find it. */
  offScreen = false;
  ariaHidden = false;
  inert = false;
  /** Inside a disabled fieldset. */
  inDisabledFieldset = false;

  /** The first valid word of its role attribute. */
  explicitRole: string | undefined;
  /** The role of its tag. */
  implicitRole: string | undefined;
  /** The role that assistive technology is given. "presentation" is spelled "none". */
  role: string | undefined;

  private place: PlaceInType | undefined;

  constructor(
    readonly tagName: string,
    readonly namespaceURI: html.NS,
    readonly attrs: Token.Attribute[],
  ) {}

  get nodeName(): string {
    return this.tagName;
  }

  get isHtml(): boolean {
    return this.namespaceURI === html.NS.HTML;
  }

  get isSvg(): boolean {
    return this.namespaceURI === html.NS.SVG;
  }

  /** Hidden from everyone. */
  get unseen(): boolean {
    return this.undisplayed || this.invisible;
  }

  /** Hidden from assistive technology. */
  get hidden(): boolean {
    return this.undisplayed || this.invisible || this.ariaHidden || this.inert;
  }

  /** The type of an input element; nothing for any other. */
  get inputType(): string | undefined {
    return this.is('input') ? (this.attribute('type')?.toLowerCase() ?? 'text') : undefined;
  }

  get children(): Element[] {
    return this.childNodes.filter(isElement);
  }

  /** Worked out for all siblings when the first is asked, so that a long row is counted once. */
  get placeInType(): PlaceInType {
    if (!this.place) {
      const byTag = new Map<string, Element[]>();
      for (const sibling of this.parent?.children ?? []) {
        const peers = byTag.get(sibling.tagName) ?? [];
        byTag.set(sibling.tagName, peers);
        sibling.place = { position: peers.push(sibling), peers };
      }
    }
    return this.place ?? { position: 1, peers: [this] };
  }

  /** The text that stands directly inside it. */
  get ownText(): string {
    let text = '';
    for (const node of this.childNodes) if (isText(node)) text += node.value;
    return text;
  }

  /** Whether it is the HTML element of this name. */
  is(tagName: string): boolean {
    return this.tagName === tagName && this.isHtml;
  }

  attribute(name: string): string | undefined {
    for (const attribute of this.attrs) if (attribute.name === name) return attribute.value;
    return undefined;
  }

  has(name: string): boolean {
    return this.attribute(name) !== undefined;
  }

  /** An attribute's value where neither case nor surrounding space matters. */
  keyword(name: string): string | undefined {
    return this.attribute(name)?.trim().toLowerCase();
  }

  tokens(name: string): string[] {
    return tokens(this.attribute(name));
  }

  child(tagName: string): Element | undefined {
    return this.childNodes.find((node): node is Element => isElement(node) && node.tagName === tagName);
  }

  /** The nearest ancestor that passes a test. */
  ancestor(test: (ancestor: Element) => boolean): Element | undefined {
    let ancestor = this.parent;
    while (ancestor && !test(ancestor)) ancestor = ancestor.parent;
    return ancestor;
  }

  /** Whether `other` is this element or inside it. */
  contains(other: Element): boolean {
    return other.index >= this.index && other.index <= this.lastIndex;
  }
}

export function isElement(node: unknown): node is Element {
  return node instanceof Element;
}

export function isText(node: Node): node is Tree.TextNode {
  return node.nodeName === '#text';
}
