import {
  defaultTreeAdapter as tree,
  parse,
  parseFragment,
  serialize,
  type DefaultTreeAdapterTypes as Tree,
} from 'parse5';

export type Element = Tree.Element;

/** Numbers each element for as long as it is edited. The audit never sees it. */
const MARK = 'x-mark';

export interface Served {
  html: string;
  /** The number of the element that starts on a line. */
  elementAt: Map<number, string>;
}

/** A page that is being edited, whose elements can be followed through the edits. */
export class Draft {
  private constructor(
    private readonly document: Tree.Document,
    private marks: number,
  ) {}

  static of(html: string): Draft {
    const draft = new Draft(parse(html), 0);
    draft.mark(draft.document);
    return draft;
  }

  copy(): Draft {
    return new Draft(copyOf(this.document, null), this.marks);
  }

  /** The elements of the body that have one of these tags, or any. */
  elements(...tagNames: string[]): Element[] {
    const body = descendants(this.document).find(({ tagName }) => tagName === 'body');
    return (body ? descendants(body) : []).filter(({ tagName }) => tagNames.length === 0 || tagNames.includes(tagName));
  }

  /** Puts new markup before an element, and returns the outermost elements of it. */
  insertBefore(next: Element, html: string): Element[] {
    const fragment = parseFragment(html);
    this.mark(fragment);
    const added = childrenOf(fragment);
    for (const element of added) moveBefore(next, element);
    return added;
  }

  /** Each start tag gets a line of its own, so that a finding's line says which element it is about. */
  serve(fill: (html: string) => string): Served {
    const [first = '', ...rest] = fill(serialize(this.document)).split(new RegExp(` ${MARK}="(\\d+)"`));
    const elementAt = new Map<number, string>();
    let [html, line] = [first, first.split('\n').length];
    for (let index = 0; index < rest.length; index += 2) {
      const text = `\n${rest[index + 1] ?? ''}`;
      elementAt.set(line, rest[index] ?? '');
      html += text;
      line += text.split('\n').length - 1;
    }
    return { html, elementAt };
  }

  private mark(root: Tree.ParentNode): void {
    for (const element of descendants(root))
      element.attrs = [{ name: MARK, value: String(this.marks++) }, ...element.attrs];
  }
}

export function markOf(element: Element): string {
  return attribute(element, MARK) ?? '';
}

export function attribute({ attrs }: Element, name: string): string | undefined {
  return attrs.find((attr) => attr.name === name)?.value;
}

/** Without a value, removes it. */
export function setAttribute(element: Element, name: string, value?: string): void {
  const at = element.attrs.findIndex((attr) => attr.name === name);
  const replacement = value === undefined ? [] : [{ name, value }];
  element.attrs = element.attrs.toSpliced(at < 0 ? element.attrs.length : at, 1, ...replacement);
}

export function childrenOf({ childNodes }: Tree.ParentNode): Element[] {
  return childNodes.filter((node) => tree.isElementNode(node));
}

export function descendants(parent: Tree.ParentNode, found: Element[] = []): Element[] {
  for (const child of childrenOf(parent)) {
    found.push(child);
    descendants(child, found);
  }
  return found;
}

export function moveBefore(next: Tree.ChildNode, node: Tree.ChildNode): void {
  tree.detachNode(node);
  if (next.parentNode) tree.insertBefore(next.parentNode, node, next);
}

function copyOf<Node extends Tree.Node>(node: Node, parentNode: Tree.ParentNode | null): Node {
  const copy = { ...node, parentNode };
  if ('childNodes' in copy) copy.childNodes = copy.childNodes.map((child) => copyOf(child, copy));
  return copy;
}
