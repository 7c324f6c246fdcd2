import { html, type DefaultTreeAdapterTypes as Tree, type Token } from 'parse5';
import { EVERY_SCREEN, NO_SCREEN, type Screens } from '../screens';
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

  /** In the flat tree, as are its child nodes. */
  parent: Element | undefined;
  /** Its place in document order, and that of its last descendant. */
  index = 0;
  lastIndex = 0;
  depth = 1;
  /** Among its sibling elements as they were written: the one before it, and its place, counted from 1. */
  previous: Element | undefined;
  position = 1;

  /** The element in whose shadow tree it is. Ids and style rules reach no further. */
  host: Element | undefined;
  hasShadowRoot = false;
  /** It is a host's child that no slot shows. */
  unslotted = false;
  /** These two are set only where the flat tree differs from what was written. */
  writtenPlace: { parent: Element | undefined; siblings: Node[] } | undefined;
  writtenChildNodes: Node[] | undefined;

  ariaAttributes = NO_ATTRIBUTES;
  /** The nearest lang attribute. */
  language: string | undefined;

  /** The screens on which it or an ancestor has `display: none`, or is of a kind that browsers do not draw. */
  undisplayedOn: Screens = NO_SCREEN;
  /** The screens on which its `visibility` is not `visible`. */
  invisibleOn: Screens = NO_SCREEN;
  /** Something inside it is shown on one screen and not on the other. */
  variesByScreen = false;
  /** It is shown, but only under a condition that neither screen is known to meet. */
  sometimesUnseen = false;
  /** It is moved far off the screen, where only screen readers find it. */
  offScreen = false;
  /** It is off the screen, clipped away, of no size or transparent. */
  outOfSight = false;
  /** It is in a menu, panel or dialog that the markup says is closed, though no style that we read hides it. */
  closed = false;
  /** It is in something with a class such as "hidden", on a page whose stylesheet we do not read. */
  hiddenByClass = false;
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

  get undisplayed(): boolean {
    return this.undisplayedOn === EVERY_SCREEN;
  }

  get invisible(): boolean {
    return this.invisibleOn === EVERY_SCREEN;
  }

  /** Hidden from everyone. */
  get unseen(): boolean {
    return (this.undisplayedOn | this.invisibleOn) === EVERY_SCREEN;
  }

  /** Hidden from assistive technology. */
  get hidden(): boolean {
    return this.unseen || this.ariaHidden || this.inert;
  }

  /** Nothing at the top of a shadow tree. */
  get writtenParent(): Element | undefined {
    return this.writtenPlace ? this.writtenPlace.parent : this.parent;
  }

  get writtenSiblings(): Node[] {
    return this.writtenPlace?.siblings ?? this.parent?.childNodes ?? [this];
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
      for (const sibling of this.writtenSiblings.filter(isElement)) {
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

  unseenOn(screen: Screens): boolean {
    return ((this.undisplayedOn | this.invisibleOn) & screen) !== NO_SCREEN;
  }

  hiddenOn(screen: Screens): boolean {
    return this.unseenOn(screen) || this.ariaHidden || this.inert;
  }

  follow(previous: Element | undefined): void {
    this.previous = previous;
    this.position = (previous?.position ?? 0) + 1;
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

  /** Itself or the nearest ancestor that passes a test. */
  closest(test: (element: Element) => boolean): Element | undefined {
    return test(this) ? this : this.ancestor(test);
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
