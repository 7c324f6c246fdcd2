// What ARIA and "ARIA in HTML" ask of authors, beyond what an ACT rule tests.
import { addTo } from '../collections';
import type { Element } from '../dom/element';
import { REVIEW, WARNING } from '../rule-description';
import { isBlank, quote, setOf, tokens } from '../text';
import type { Rule } from './rule';

const usageRule = { actRules: [], wcag: [], related: ['4.1.2'] } as const;

const ITEMS = 'checkbox menuitem menuitemcheckbox menuitemradio option radio switch tab treeitem';
/** "ARIA in HTML" section 4, for the elements that lose most when they are given another role. */
const ALLOWED_ROLES = new Map(
  Object.entries({
    a: `button ${ITEMS}`,
    button: `combobox gridcell link separator slider ${ITEMS}`,
    'h1 h2 h3 h4 h5 h6': 'none tab',
    'menu ol ul': 'directory group listbox menu menubar none radiogroup tablist toolbar tree',
    nav: 'menu menubar none tablist',
    article: 'application document feed main none region',
    aside: 'feed none note region search',
    form: 'none search',
    select: 'menu',
    'label legend main textarea': '',
  }).flatMap(([tagNames, roles]) => tokens(tagNames).map((tagName) => [tagName, setOf(roles)] as const)),
);
const DEPRECATED_ROLES = setOf('directory doc-biblioentry doc-endnote');

function objectionTo(element: Element, role: string): string | undefined {
  if (DEPRECATED_ROLES.has(role)) return `The role "${role}" has been withdrawn from ARIA.`;
  const isFree = element.role === element.implicitRole || element.implicitRole === 'generic' || role.startsWith('doc-');
  if (isFree || (ALLOWED_ROLES.get(element.tagName)?.has(role) ?? true)) return undefined;
  return `HTML does not allow the role "${role}" on the ${quote(element.tagName)} element.`;
}

const roleAllowed: Rule = {
  ...usageRule,
  id: 'aria-role-allowed',
  severity: REVIEW,
  summary: 'An element has a role that HTML does not allow it, or that ARIA has withdrawn.',
  advice: 'Remove the role, or give it to a div around or inside the element.',
  *check(page) {
    const reported = new Set<string>();
    for (const element of page.having('role')) {
      const { explicitRole: role, tagName } = element;
      const message = role && element.isHtml && !element.hidden ? objectionTo(element, role) : undefined;
      if (!message || reported.has(message)) continue;
      reported.add(message);
      yield { element, message, sharedText: `${tagName} ${role ?? ''}` };
    }
  },
};

const conflict: Rule = {
  ...usageRule,
  id: 'aria-conflict',
  severity: WARNING,
  summary: 'An ARIA attribute hides the whole page, contradicts its element, or is for braille alone.',
  advice: 'Remove the attribute. A native checkbox reports its own state, and a braille label needs a spoken one too.',
  *check(page) {
    for (const element of [page.root, ...page.tagged('body')]) {
      if (element.keyword('aria-hidden') !== 'true') continue;
      yield {
        element,
        message: 'aria-hidden="true" hides the whole page from some screen readers.',
        detail: 'aria-hidden',
      };
    }
    for (const element of page.having('aria-checked')) {
      if (element.hidden || !/^(?:checkbox|radio)$/.test(element.inputType ?? '')) continue;
      if (element.keyword('aria-checked') !== String(!element.has('checked'))) continue;
      const message = `aria-checked says the opposite of the ${element.inputType ?? ''} itself.`;
      yield { element, message, detail: 'aria-checked', severity: page.runsScripts ? REVIEW : undefined };
    }
    for (const element of page.having('aria-brailleroledescription')) {
      if (element.hidden || !isBlank(element.attribute('aria-roledescription'))) continue;
      yield { element, message: 'It describes its role in braille, but not in speech.', detail: 'braille' };
    }
  },
};

const ambiguousId: Rule = {
  ...usageRule,
  id: 'id-ambiguous',
  severity: REVIEW,
  summary:
    'A label or description is named by an id that elements with different texts share. Browsers take the first.',
  advice: 'Make the id unique, so that each element gets the text that is meant for it.',
  *check(page) {
    const usersOf = new Map<readonly Element[], Element[]>();
    for (const name of ['aria-labelledby', 'aria-describedby']) {
      for (const user of page.having(name)) {
        if (!user.hidden) for (const id of user.tokens(name)) addTo(usersOf, page.allWithId(id, user), user);
      }
    }
    for (const [[first, ...others], users] of usersOf) {
      const element = first && others.find((other) => page.names.contentOf(other) !== page.names.contentOf(first));
      if (!element || element.hidden || users.length < 2) continue;
      yield {
        element,
        message: `An earlier element has the id ${quote(element.attribute('id') ?? '')} too, and is read in its place.`,
      };
    }
  },
};

export const ARIA_USAGE_RULES = [roleAllowed, conflict, ambiguousId];
