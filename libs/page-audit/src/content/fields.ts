import { ROLELESS_INPUT_TYPES } from '../aria/implicit-role';
import { controlOf } from '../aria/native-names';
import type { Element } from '../dom/element';
import type { Page } from '../page';
import { tokens } from '../text';

const FIELD_ROLES = tokens(
  'checkbox combobox listbox menuitemcheckbox menuitemradio radio searchbox slider spinbutton switch textbox',
);
/** A label and its field are seldom further apart than a few wrappers. */
const MAX_ELEMENTS_BETWEEN = 6;

export interface Fields {
  all: Element[];
  /** Labels that name nothing, each with the field beside it that has no label, if there is one. */
  looseLabels: Map<Element, Element | undefined>;
}

export function readFields(page: Page): Fields {
  const roleless = page
    .shown('input')
    .filter(({ role, inputType = '' }) => !role && ROLELESS_INPUT_TYPES.has(inputType));
  const all = [...page.withRole(...FIELD_ROLES), ...roleless];

  const referredTo = new Set(
    page.having('aria-labelledby').flatMap((each) => page.referredToBy(each, 'aria-labelledby')),
  );
  const loose = page.shown('label').filter((label) => !controlOf(label, page) && !referredTo.has(label));
  const unlabelled = new Set(all.filter((field) => page.names.labelsOf(field).length === 0));
  const fieldBeside = (label: Element): Element | undefined => {
    const after = page.elements.slice(
      label.index + 1,
      Math.min(label.lastIndex, label.index + 20) + 2 + MAX_ELEMENTS_BETWEEN,
    );
    const next = after.find((each) => unlabelled.has(each) || each.is('label'));
    if (next && unlabelled.has(next)) return next;
    return label.previous && unlabelled.has(label.previous) ? label.previous : undefined;
  };
  return { all, looseLabels: new Map(loose.map((label) => [label, fieldBeside(label)])) };
}
