import { PageCondition } from '@gotalt/contracts';
import { isText, type Element } from './dom/element';
import type { Page } from './page';
import { noticeOf } from './stand-ins/notice';
import { readOwnContent } from './stand-ins/own-content';
import { stubTargetOf } from './stand-ins/redirect-stub';
import { setOf, tidy } from './text';

/** What the challenge pages of common bot protection have, and the pages behind them do not. */
const CHALLENGE_MARKUP = anyOf([
  '_cf_chl_opt|cf-browser-verification|cf-error-details', // Cloudflare
  'captcha-delivery\\.com', // DataDome
  'id=.?px-captcha|captcha\\.px-cdn\\.net', // HUMAN
  'Incapsula incident ID|_Incapsula_Resource\\?(?:SWUDNSAI|CWUDNSAI)', // Imperva
  'window\\.gokuProps|/errors/validateCaptcha', // Amazon
  'sec-if-cpt-container|/_sec/cp_challenge/', // Akamai
  'id=.?anubis_challenge',
  '/\\.well-known/(?:ddos-guard/js-challenge|sgcaptcha)',
  'sucuri_cloudproxy_js',
]);

const CHALLENGE_TITLES = anyOf([
  'just a moment|one moment, please|attention required! \\| cloudflare|ddos-guard|vercel security checkpoint',
  'client challenge|pardon our interruption|access to this page has been denied|robot check|robot or human',
  'human verification|bot verification|are you a (?:robot|human)|checking your browser',
]);

const CHALLENGE_WORDS = anyOf([
  '(?:verify|verifying|confirm|prove) (?:that )?you(?: are|.re) (?:a )?(?:human|not a (?:ro)?bot)',
  'checking (?:your browser before|if the site connection is secure)',
  'unusual traffic from your',
]);

const TITLE_OF_CHALLENGE = new RegExp(`^(?:${CHALLENGE_TITLES.source})\\W*$`, 'i');

/** An article about bot protection names the same things, so a challenge must also be this short. */
const MAX_CHALLENGE_TEXT = 1_500;
export const MAX_CHALLENGE_LINKS = 10;
/** Words alone are weaker evidence, and need a page with little else on it. */
const MAX_WORDED_CHALLENGE_TEXT = 600;
/** Room for a skip link and a copyright line around the place where the application will go. */
const MAX_SHELL_TEXT = 200;

const MOUNT_IDS = ['root', 'app', '__next', '__nuxt', '___gatsby', 'svelte', 'q-app', 'react-root', 'app-root'];
const WAITING =
  /^(?:loading|please wait|cargando|chargement|wird geladen|carregando)\b|(?:enable|requires?) javascript|javascript (?:is required|enabled)/i;
const CONTENT_TAGS = setOf('a audio button embed iframe img input object select textarea video');

function anyOf(patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'i');
}

export interface Served {
  condition: PageCondition;
  /** For a redirect stub: where it sends the browser. */
  stubTarget?: string;
}

/** Whether the HTML that was served is the page that a visitor would see. */
export function conditionOf(page: Page, looksForNotices: boolean): Served {
  const text = shownText(page, page.root);
  if (isChallenge(page, text)) return { condition: PageCondition.PAGE_CONDITION_BOT_CHALLENGE };
  const content = readOwnContent(page);
  const stubTarget = stubTargetOf(page, content);
  if (stubTarget) return { condition: PageCondition.PAGE_CONDITION_REDIRECT_STUB, stubTarget };
  if (isShell(page, text)) return { condition: PageCondition.PAGE_CONDITION_EMPTY_SHELL };
  return { condition: (looksForNotices ? noticeOf(page, content) : undefined) ?? PageCondition.PAGE_CONDITION_NORMAL };
}

function isChallenge(page: Page, text: string): boolean {
  if (text.length > MAX_CHALLENGE_TEXT || page.withRole('link').length > MAX_CHALLENGE_LINKS) return false;
  if (TITLE_OF_CHALLENGE.test(page.title)) return true;
  // A contact form may have a CAPTCHA too.
  if (page.withRole('textbox').length > 1) return false;
  const markup = CHALLENGE_MARKUP.exec(page.source)?.[0];
  if (markup !== undefined && !text.includes(markup)) return true;
  return (
    text.length <= MAX_WORDED_CHALLENGE_TEXT && page.withRole('navigation').length === 0 && CHALLENGE_WORDS.test(text)
  );
}

function isShell(page: Page, text: string): boolean {
  if (!page.runsScripts || text.length > MAX_SHELL_TEXT) return false;

  const isEmpty = (element: Element): boolean => {
    const inside = shownText(page, element);
    if (inside) return WAITING.test(inside) && page.withRole('link', 'heading').length <= 1;
    return !page.findInside(element, ({ tagName, unseen }) => !unseen && CONTENT_TAGS.has(tagName));
  };
  const mounts = [...MOUNT_IDS.map((id) => page.withId(id)), page.tagged('app-root')[0]];
  return isEmpty(page.root) || mounts.some((mount) => mount !== undefined && isEmpty(mount));
}

/** The text that a visitor sees in an element, in no particular order, and only until there is plenty. */
function shownText(page: Page, container: Element): string {
  let text = '';
  page.findInside(container, (element) => add(element) > MAX_CHALLENGE_TEXT);
  add(container);
  return text.trim();

  function add(element: Element): number {
    if (element.unseen || element.is('iframe')) return text.length;
    for (const node of element.childNodes) {
      const words = isText(node) ? tidy(node.value) : '';
      if (words) text += ` ${words}`;
    }
    return text.length;
  }
}
