import type { Element } from '../dom/element';
import { isBlank, setOf, tokens } from '../text';

function byWord(rows: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(Object.entries(rows).flatMap(([role, words]) => tokens(words).map((word) => [word, role])));
}

const ROLE_OF_TAG = byWord({
  article: 'article',
  blockquote: 'blockquote',
  button: 'button',
  code: 'code',
  complementary: 'aside',
  definition: 'dd',
  deletion: 'del s',
  dialog: 'dialog',
  emphasis: 'em',
  figure: 'figure',
  generic: 'b bdi bdo body data div i pre q samp small span u',
  group: 'address details fieldset hgroup optgroup',
  heading: 'h1 h2 h3 h4 h5 h6',
  img: 'img',
  insertion: 'ins',
  list: 'menu ol ul',
  listbox: 'datalist',
  main: 'main',
  meter: 'meter',
  navigation: 'nav',
  option: 'option',
  paragraph: 'p',
  progressbar: 'progress',
  search: 'search',
  separator: 'hr',
  status: 'output',
  strong: 'strong',
  subscript: 'sub',
  superscript: 'sup',
  table: 'table',
  term: 'dfn dt',
  textbox: 'textarea',
  time: 'time',
});

const ROLE_OF_INPUT = byWord({
  button: 'button image reset submit',
  checkbox: 'checkbox',
  radio: 'radio',
  slider: 'range',
  spinbutton: 'number',
});

/** Form fields for which ARIA has no role. */
export const ROLELESS_INPUT_TYPES = setOf('color date datetime-local file month password time week');
export const TABLE_ROLES = setOf('table grid treegrid');
const SECTIONING = setOf('article aside main nav section');

/** The role that an element's tag gives it, by "ARIA in HTML". Its ancestors' roles must be known. */
export function implicitRole(element: Element): string | undefined {
  if (!element.isHtml) return foreignRole(element);
  const role = ROLE_OF_TAG.get(element.tagName);
  if (role) return role;

  switch (element.tagName) {
    case 'a':
    case 'area':
      return element.has('href') ? 'link' : 'generic';
    case 'li':
      return element.parent?.implicitRole === 'list' && element.parent.role === 'none' ? 'none' : 'listitem';
    case 'input':
      return inputRole(element);
    case 'select':
      return element.has('multiple') || Number(element.attribute('size')) > 1 ? 'listbox' : 'combobox';
    case 'section':
      return hasAuthorName(element) ? 'region' : 'generic';
    case 'form':
      return 'form';
    case 'header':
    case 'footer':
      if (element.ancestor(({ tagName }) => SECTIONING.has(tagName))) return undefined;
      return element.tagName === 'header' ? 'banner' : 'contentinfo';
    case 'caption':
    case 'thead':
    case 'tbody':
    case 'tfoot':
    case 'tr':
    case 'th':
    case 'td':
      return tablePartRole(element);
    default:
      return undefined;
  }
}

export function hasAuthorName(element: Element): boolean {
  return ['aria-label', 'aria-labelledby', 'title'].some((name) => !isBlank(element.attribute(name)));
}

export function tableOf(part: Element): Element | undefined {
  return part.ancestor((ancestor) => ancestor.is('table'));
}

function foreignRole(element: Element): string | undefined {
  if (!element.isSvg) return element.tagName === 'math' ? 'math' : undefined;
  if (element.tagName === 'a' && element.has('href')) return 'link';
  return element.tagName === 'svg' ? 'graphics-document' : undefined;
}

function inputRole(input: Element): string | undefined {
  const type = input.inputType ?? '';
  if (type === 'hidden' || ROLELESS_INPUT_TYPES.has(type)) return undefined;
  return ROLE_OF_INPUT.get(type) ?? (input.has('list') ? 'combobox' : type === 'search' ? 'searchbox' : 'textbox');
}

function tablePartRole(part: Element): string | undefined {
  const tableRole = tableOf(part)?.role ?? '';
  if (!TABLE_ROLES.has(tableRole)) return tableRole === 'none' ? 'none' : undefined;
  switch (part.tagName) {
    case 'td':
      return tableRole === 'table' ? 'cell' : 'gridcell';
    case 'th':
      return part.keyword('scope')?.startsWith('row') ? 'rowheader' : 'columnheader';
    case 'tr':
      return 'row';
    case 'caption':
      return 'caption';
    default:
      return 'rowgroup';
  }
}
