import type { PageLink } from '../content/links';

/** What authors write when a link is to go nowhere, and not even to the top of the page. */
const PLACEHOLDER = /#(?:[!_.;0-]*|#+|nogo|no-?link|none|null|void|noop|javascript.*)$|^javascript:|^$/i;
/** With any of these, a script opens something in place of following the link. */
const TOGGLES =
  /^(?:aria-(?:controls|expanded|haspopup)|onclick|@click.*|data-(?:[a-z]+-)?(?:toggle|target|dismiss|slide(?:-to)?|open|modal))$/;

/** A link that a script handles has no destination to compare. */
export function leadsSomewhere({ url }: PageLink): boolean {
  return !PLACEHOLDER.test(url);
}

export function isToggle({ element }: PageLink): boolean {
  return element.attrs.some(({ name }) => TOGGLES.test(name));
}
