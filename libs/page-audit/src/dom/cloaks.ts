import type { Element } from './element';

/** Vue, Alpine, AngularJS and their like take these off when they start, and a style hides what has one until then. */
const CLOAK = /^(?:data-)?[a-z]{1,8}[-:]cloak$/;
/** What has one of these too stays hidden until some state says otherwise, as a closed menu does. */
const CONDITION = /^(?:data-)?[a-z]{1,8}[-:](?:show|hide|if|else|else-if)$/;

/** A selector that waits for a script to give the html element this class. */
const STYLED_FOR_SCRIPTS = /\.js [.#[a-z]/;

/** Does to a page what its scripts do first. Returns whether that changed anything. */
export function removeCloaks(root: Element, elements: readonly Element[], source: string): boolean {
  let changed = replaceClass(root, /(?<!\S)no-?js(?!\S)/, 'js');
  if (!changed && elements.some((each) => each.tagName === 'style' && STYLED_FOR_SCRIPTS.test(each.ownText))) {
    if (!replaceClass(root, /$/, ' js')) root.attrs.push({ name: 'class', value: 'js' });
    changed = true;
  }
  if (!source.includes('cloak')) return changed;

  for (const element of elements) {
    if (element.attrs.some(({ name }) => CONDITION.test(name))) continue;
    const at = element.attrs.findIndex(({ name }) => CLOAK.test(name));
    if (at >= 0) element.attrs.splice(at, 1);
    changed = replaceClass(element, /(?<!\S)(?:x-)?ng-cloak(?!\S)/, '') || at >= 0 || changed;
  }
  return changed;
}

function replaceClass({ attrs }: Element, pattern: RegExp, replacement: string): boolean {
  const classes = attrs.find(({ name, value }) => name === 'class' && pattern.test(value));
  if (classes) classes.value = classes.value.replace(pattern, replacement);
  return classes !== undefined;
}
