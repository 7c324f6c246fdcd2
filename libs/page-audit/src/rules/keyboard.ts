import { isFocusable, isTabStop, tabIndexOf } from '../aria/focus';
import { WIDGET_ROLES } from '../aria/role-table';
import { addTo } from '../collections';
import { isPopup } from '../aria/popups';
import { isSpeck } from '../css/out-of-sight';
import type { Element } from '../dom/element';
import { Page } from '../page';
import { ERROR, REVIEW, WARNING } from '../rule-description';
import { quote, setOf, tokens } from '../text';
import { isCustomElement } from './doubt';
import type { Rule } from './rule';

const CLICK_ATTRIBUTES = tokens(
  'onclick @click @click.prevent v-on:click x-on:click ng-click data-ng-click (click) wire:click data-wp-on--click',
);
/** A handler that only keeps a click from others, or counts it, gives a mouse nothing that a keyboard lacks. */
const DOES_NOTHING =
  /^[\s;]*(?:(?:javascript:)?(?:return\s*(?:true|false)?|void\(0\)|\$?(?:event|e)\.(?:stop\w+|preventDefault)\(\))[\s;]*)*$/;
const ONLY_COUNTS =
  /^(?:javascript:)?\s*(?:_gaq|_paq|dataLayer|ga|gtag|fbq|[\w.]*(?:[tT]rack(?:er|Event|Click|ing)|analytics)[\w.]*)[.(][^;]*;?\s*$/;
/** The browser works these from the keyboard, or they hear every click on the page. */
const NEEDS_NO_FOCUS = setOf('body button html input label option select textarea');
const CONTROL_ROLES = tokens('button checkbox link slider switch');

function doesSomething(handler: string): boolean {
  return !DOES_NOTHING.test(handler) && !ONLY_COUNTS.test(handler);
}

function holdsOrIsInControl(element: Element, page: Page): boolean {
  page.budget.spend(element.depth);
  const takesKeys = (part: Element): boolean => isFocusable(part) || isCustomElement(part);
  const isControl = (outer: Element): boolean =>
    outer.is('label') || (takesKeys(outer) && WIDGET_ROLES.has(outer.role ?? ''));
  return takesKeys(element) || (element.ancestor(isControl) ?? page.findInside(element, takesKeys)) !== undefined;
}

/** A click beside a dialog or a menu closes it, as the Escape key or its own button does. */
function isBackdrop(element: Element): boolean {
  const names = `${element.attribute('class') ?? ''} ${element.attribute('id') ?? ''}`;
  return element.childNodes.length <= 1 && (/overlay|backdrop|mask|scrim|inset-0/i.test(names) || isPopup(element));
}

const unreachable: Rule = {
  id: 'keyboard-unreachable',
  severity: WARNING,
  actRules: [],
  // Failures F42 and F54.
  wcag: ['2.1.1'],
  summary: 'Something that a mouse can work is out of the reach of the keyboard.',
  advice: 'Make it a button, or a link with an href. Otherwise it needs a role, tabindex="0" and a handler for keys.',
  *check(page) {
    const clickable = CLICK_ATTRIBUTES.flatMap((name) =>
      page.having(name).map((element) => ({ element, handler: element.attribute(name)?.slice(0, 200) ?? '' })),
    );
    // An image often shares its handler with a button beside it.
    const keyOf = ({ element, handler }: (typeof clickable)[number]): string =>
      `${element.parent?.index ?? 0} ${handler}`;
    const reachable = new Set(clickable.filter(({ element }) => isFocusable(element)).map(keyOf));
    const handled = new Set(
      clickable
        .filter((each) => doesSomething(each.handler) && !reachable.has(keyOf(each)))
        .map(({ element }) => element),
    );
    const controls = page.withRole(...CONTROL_ROLES).filter(({ explicitRole }) => explicitRole);

    for (const element of new Set([...handled, ...controls])) {
      if (element.hidden || NEEDS_NO_FOCUS.has(element.tagName) || element.keyword('aria-disabled') === 'true')
        continue;
      if (element.keyword('aria-current') || isBackdrop(element) || holdsOrIsInControl(element, page)) continue;
      const has = handled.has(element) ? 'a click handler' : `the role "${element.role ?? ''}"`;
      // The script that makes a control of it may give it a tabindex too.
      const severity = !handled.has(element) && page.runsScripts ? REVIEW : undefined;
      yield { element, message: `The ${quote(element.tagName)} element has ${has}, but cannot take focus.`, severity };
    }
  },
};

const positiveTabindex: Rule = {
  id: 'tabindex-positive',
  severity: WARNING,
  actRules: [],
  wcag: [],
  related: ['2.4.3'],
  summary: 'A positive tabindex takes an element out of the order of the page, and before all others.',
  advice: 'Use tabindex="0" or none, and put the elements in the order in which they should be reached.',
  *check(page) {
    const [element, ...others] = page.having('tabindex').filter((each) => tabIndexOf(each) > 0 && isTabStop(each));
    if (!element) return;
    const message = `It has tabindex="${tabIndexOf(element)}"${others.length > 0 ? ', and other elements have a positive one too' : ''}.`;
    yield { element, message, sharedText: 'tabindex' };
  },
};

/** Each is parsed as a page of its own. */
const MAX_FRAMES_READ = 20;

const frameFocus: Rule = {
  id: 'iframe-focus',
  severity: ERROR,
  actRules: ['akn7bn'],
  wcag: ['2.1.1'],
  summary: 'A negative tabindex on a frame keeps the keyboard from the links or controls in its srcdoc.',
  advice: 'Remove the tabindex from the frame.',
  *check(page) {
    const frames = page
      .having('srcdoc')
      .filter((frame) => frame.is('iframe') && tabIndexOf(frame) < 0)
      .filter((frame) => !frame.unseen && !frame.inert && !frame.outOfSight && !isSpeck(frame));
    for (const element of frames.slice(0, MAX_FRAMES_READ)) {
      const { elements } = new Page(element.attribute('srcdoc') ?? '', 'about:srcdoc');
      if (!elements.some((inner) => isTabStop(inner) && !inner.outOfSight)) continue;
      yield { element, message: 'The frame holds a link or a control, but the Tab key passes it by.' };
    }
  },
};

const serverSideMap: Rule = {
  id: 'server-side-image-map',
  severity: REVIEW,
  actRules: [],
  wcag: [],
  related: ['2.1.1'],
  summary: 'An image sends the place of a click to the server, which a keyboard cannot do.',
  advice: 'Use a map element with an area for each link, or offer the same links as text.',
  check: (page) =>
    page
      .having('ismap')
      .filter((image) => !image.hidden && !image.has('usemap') && image.ancestor((outer) => outer.is('a')))
      .map((element) => ({ element, message: 'The image is a server-side map.' })),
};

const accessKey: Rule = {
  id: 'accesskey-repeated',
  severity: REVIEW,
  actRules: [],
  wcag: [],
  related: ['2.1.1'],
  summary: 'Several elements have one access key.',
  advice: 'Give each key to one element.',
  *check(page) {
    const byKey = new Map<string, Element[]>();
    for (const each of page.having('accesskey')) if (!each.unseen) addTo(byKey, each.keyword('accesskey') ?? '', each);
    for (const [key, [, element]] of byKey) {
      if (key && element)
        yield { element, message: `Another element has the access key ${quote(key)}.`, sharedText: key };
    }
  },
};

export const KEYBOARD_RULES = [unreachable, positiveTabindex, frameFocus, serverSideMap, accessKey];
