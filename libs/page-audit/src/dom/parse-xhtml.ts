import { decodeHTMLStrict } from 'entities/decode';
import { Parser, type Handler } from 'htmlparser2';
import { defaultTreeAdapter as tree, html, type DefaultTreeAdapterTypes as Tree, type Token } from 'parse5';
import type { WorkBudget } from '../limits';
import { Element } from './element';
import { checkAttributeCount, checkDepth, checkElementCount } from './tree-limits';

const VOID_ELEMENTS = new Set('area base br col embed hr img input link meta param source track wbr'.split(' '));

/** The names under which the HTML parser would give these attributes. */
const HTML_NAMES = new Map([
  ['xml:lang', 'lang'],
  ['xlink:href', 'href'],
]);

/** By prefix; the default one under the empty string. */
type Namespaces = ReadonlyMap<string, string>;

const UNDECLARED: Namespaces = new Map([['', html.NS.HTML]]);

/** An element of any other is plain XML, which means nothing to a browser. */
const KNOWN_NAMESPACES = new Map<string, html.NS>([html.NS.HTML, html.NS.SVG, html.NS.MATHML].map((uri) => [uri, uri]));

interface OpenElement {
  element: Element;
  /** Where its children go: those of a template are not part of the page. */
  content: Tree.ParentNode;
  namespaces: Namespaces;
}

/** A browser would stop at an unclosed <br>. We go on, and must not take the rest of its parent for its content. */
class XhtmlParser extends Parser {
  protected override isVoidElement(name: string): boolean {
    return VOID_ELEMENTS.has(name);
  }
}

/** Builds the tree that XML gives: any tag can close itself, and no element is implied or moved. */
class TreeBuilder implements Partial<Handler> {
  root: Element | undefined;
  private readonly open: OpenElement[] = [];
  private position = { startIndex: 0, endIndex: 0 };
  private elementCount = 0;
  private inCdata = false;

  constructor(private readonly budget: WorkBudget) {}

  onparserinit(parser: Parser): void {
    this.position = parser;
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    checkElementCount(++this.elementCount);
    checkDepth(this.open.length + 1);
    const parent = this.open.at(-1);
    const namespaces = this.namespacesWith(attributes, parent?.namespaces ?? UNDECLARED);
    const colon = name.indexOf(':');
    const uri = namespaces.get(name.slice(0, Math.max(colon, 0)));
    const namespace = KNOWN_NAMESPACES.get(uri ?? '') ?? html.NS.XML;
    const element = new Element(name.slice(colon + 1), namespace, attributesOf(attributes));
    element.sourceStart = this.position.startIndex;
    element.sourceEnd = this.position.endIndex + 1;

    const container = parent?.content ?? this.root;
    if (container) tree.appendChild(container, element);
    this.root ??= element;
    this.open.push({ element, namespaces, content: element.is('template') ? tree.createDocumentFragment() : element });
  }

  onclosetag(_name: string, isImplied: boolean): void {
    const closed = this.open.pop();
    if (closed && !isImplied) closed.element.sourceEnd = this.position.endIndex + 1;
  }

  ontext(text: string): void {
    const parent = this.open.at(-1);
    // XHTML's doctypes bring HTML's named characters, which XML alone does not have.
    if (parent) tree.insertText(parent.content, this.inCdata ? text : decodeHTMLStrict(text));
  }

  oncdatastart(): void {
    this.inCdata = true;
  }

  oncdataend(): void {
    this.inCdata = false;
  }

  private namespacesWith(attributes: Record<string, string>, inherited: Namespaces): Namespaces {
    const declared = Object.entries(attributes).filter(([name]) => name === 'xmlns' || name.startsWith('xmlns:'));
    if (declared.length === 0) return inherited;
    this.budget.spend(inherited.size);
    return new Map([...inherited, ...declared.map(([name, uri]) => [name.slice('xmlns:'.length), uri] as const)]);
  }
}

function attributesOf(written: Record<string, string>): Token.Attribute[] {
  // HTML section 3.2.6.2: xml:lang wins over lang.
  const attributes = Object.entries(written)
    .filter(([name]) => name !== 'lang' || !('xml:lang' in written))
    .map(([name, value]) => ({ name: HTML_NAMES.get(name) ?? name, value: decodeHTMLStrict(value) }));
  checkAttributeCount(attributes);
  return attributes;
}

/** The root of a page that was served as XHTML. Undefined if it does not begin with an html element after all. */
export function parseXhtml(source: string, budget: WorkBudget): Element | undefined {
  const builder = new TreeBuilder(budget);
  new XhtmlParser(builder, { xmlMode: true, decodeEntities: false }).end(source);
  return builder.root?.is('html') ? builder.root : undefined;
}
