import { roles, type ARIARoleDefinition } from 'aria-query';
import { setOf, tokens } from '../text';

/** Roles of ARIA 1.3 that browsers know and aria-query does not yet, each with the older role that it is most like. */
const NEWER_ROLES = {
  image: 'img',
  comment: 'article',
  suggestion: 'group',
  sectionheader: 'group',
  sectionfooter: 'group',
};
const SYNONYMS = new Map([
  ['presentation', 'none'],
  ['image', 'img'],
]);

const definitions = new Map<string, ARIARoleDefinition | undefined>(
  roles.entries().filter(([, role]) => !role.abstract),
);
for (const [name, like] of Object.entries(NEWER_ROLES)) definitions.set(name, definitions.get(like));

/** The usual spelling of a role that authors may use; nothing for any other word. */
export function knownRole(word: string): string | undefined {
  return definitions.has(word) ? (SYNONYMS.get(word) ?? word) : undefined;
}

function rolesDerivedFrom(ancestor: string): ReadonlySet<string> {
  const derived = [...definitions].filter(([, role]) => role?.superClass.flat().some((name) => name === ancestor));
  return new Set([ancestor, ...derived.map(([name]) => name)]);
}

export const LINK_ROLES = rolesDerivedFrom('link');
export const WIDGET_ROLES = rolesDerivedFrom('widget');

/** Attributes that ARIA 1.3 adds, each allowed wherever an older one is. */
export const NEWER_ATTRIBUTES = new Map([
  ['aria-colindextext', 'aria-colindex'],
  ['aria-rowindextext', 'aria-rowindex'],
]);

export function supportsAttribute(role: string, attribute: string): boolean {
  return Object.hasOwn(definitions.get(role)?.props ?? {}, NEWER_ATTRIBUTES.get(attribute) ?? attribute);
}

// The tables below follow ARIA 1.2, from which aria-query's own differ in places.

/** Section 6.5. */
export const GLOBAL_ATTRIBUTES = setOf(`
  aria-atomic aria-busy aria-controls aria-current aria-describedby aria-details aria-disabled aria-dropeffect
  aria-errormessage aria-flowto aria-grabbed aria-haspopup aria-hidden aria-invalid aria-keyshortcuts aria-label
  aria-labelledby aria-live aria-owns aria-relevant aria-roledescription`);
export const NEWER_GLOBAL_ATTRIBUTES = setOf('aria-braillelabel aria-brailleroledescription aria-description');

/** Section 5.2.8.5. */
export const NAMED_BY_CONTENT: ReadonlySet<string> = new Set([
  ...LINK_ROLES,
  ...tokens(`button cell checkbox columnheader gridcell heading menuitem menuitemcheckbox menuitemradio option radio
    row rowheader switch tab tooltip treeitem`),
]);

/** Section 5.2.8.6. */
export const NAME_PROHIBITED = setOf(
  'caption code deletion emphasis generic insertion none paragraph strong subscript superscript',
);

/** Section 5.2.9. */
export const CHILDREN_PRESENTATIONAL = setOf(
  'button checkbox img meter menuitemcheckbox menuitemradio option progressbar radio scrollbar separator slider switch tab',
);

function table(rows: Record<string, string>): ReadonlyMap<string, readonly string[]> {
  return new Map(Object.entries(rows).map(([role, list]) => [role, tokens(list)]));
}

/** Section 5.2.2, less the attributes to which the role gives a default. */
export const REQUIRED_ATTRIBUTES = table({
  checkbox: 'aria-checked',
  combobox: 'aria-expanded aria-controls',
  heading: 'aria-level',
  menuitemcheckbox: 'aria-checked',
  menuitemradio: 'aria-checked',
  meter: 'aria-valuenow',
  radio: 'aria-checked',
  scrollbar: 'aria-controls aria-valuenow',
  separator: 'aria-valuenow',
  slider: 'aria-valuenow',
  switch: 'aria-checked',
});

/** Section 5.2.7. */
export const REQUIRED_PARENTS = table({
  caption: 'figure grid table treegrid',
  cell: 'row',
  columnheader: 'row',
  gridcell: 'row',
  listitem: 'list directory',
  menuitem: 'menu menubar group',
  menuitemcheckbox: 'menu menubar group',
  menuitemradio: 'menu menubar group',
  option: 'listbox group',
  row: 'table grid treegrid rowgroup',
  rowgroup: 'table grid treegrid',
  rowheader: 'row',
  tab: 'tablist',
  treeitem: 'tree group',
});

/** Section 5.2.6, with the captions and separators that the roles' own descriptions allow. */
export const ALLOWED_CHILDREN = table({
  feed: 'article',
  grid: 'row rowgroup caption',
  list: 'listitem',
  listbox: 'option group',
  menu: 'menuitem menuitemcheckbox menuitemradio group separator',
  menubar: 'menuitem menuitemcheckbox menuitemradio group separator',
  radiogroup: 'radio',
  row: 'cell gridcell columnheader rowheader',
  rowgroup: 'row',
  table: 'row rowgroup caption',
  tablist: 'tab',
  tree: 'treeitem group',
  treegrid: 'row rowgroup caption',
});
