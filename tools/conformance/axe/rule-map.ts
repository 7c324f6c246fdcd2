import { tokens } from '@gotalt/page-audit/text';

const AXE_RULES = {
  'aria-attribute-allowed': 'aria-allowed-attr aria-conditional-attr',
  'aria-attribute-defined': 'aria-valid-attr',
  'aria-attribute-prohibited': 'aria-prohibited-attr',
  'aria-attribute-required': 'aria-required-attr',
  'aria-attribute-value': 'aria-valid-attr-value',
  'aria-hidden-focus': 'aria-hidden-focus',
  'aria-required-children': 'aria-required-children list',
  'aria-required-parent': 'aria-required-parent',
  'aria-role-valid': 'aria-roles',
  'autocomplete-valid': 'autocomplete-valid',
  'button-name': 'button-name input-button-name aria-command-name',
  'decorative-exposed': 'presentation-role-conflict',
  'field-name': 'label select-name aria-input-field-name aria-toggle-field-name',
  'heading-name': 'empty-heading',
  'iframe-name': 'frame-title',
  'image-alt': 'image-alt role-img-alt',
  'image-button-alt': 'input-image-alt',
  'link-name': 'link-name area-alt',
  'list-structure': 'listitem dlitem definition-list',
  'meta-refresh': 'meta-refresh',
  'nested-focus': 'nested-interactive',
  'object-alt': 'object-alt',
  'page-language': 'html-has-lang',
  'page-language-valid': 'html-lang-valid',
  'page-title': 'document-title',
  'part-language-valid': 'valid-lang',
  'summary-name': 'summary-name',
  'svg-alt': 'svg-img-alt',
  'table-headers': 'td-headers-attr',
  'viewport-zoom': 'meta-viewport',
};

/** For each of axe-core's rules, ours that looks for the same fault. */
export const OUR_RULE_FOR = new Map(
  Object.entries(AXE_RULES).flatMap(([ours, theirs]) => tokens(theirs).map((id) => [id, ours] as const)),
);
