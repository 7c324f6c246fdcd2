// Knows a stand-in by what the page was before, whatever its language.
import type { PageResult, PageShape, UnfamiliarPage } from '@gotalt/contracts';
import { DAY_MS } from '@gotalt/crawl-policy';

type Outline = Pick<PageResult, 'title' | 'shape' | 'totals'>;

/** A page with more of its own than this is a page, however much it has changed. */
const SLIGHT = { text: 500, headings: 3, items: 6 };
/** Inside a site's header and footer, a notice is a heading, a sentence or two, and perhaps a link home. */
const TERSE = { text: 250, items: 2 };
/** Less text than this can be cut to a quarter by ordinary editing. */
const SUBSTANTIAL_TEXT = 400;
/** Without a shape to go by: this many links, images and headings. */
const SUBSTANTIAL_PARTS = 12;

/** Nothing tells a notice that stays from a page that has become as slight as one, except that notices end. */
const NOTICE_PATIENCE_MS = 3 * DAY_MS;

const halved = (before: number, now: number): boolean => before > 0 && now * 2 <= before;
const isDeadEnd = ({ siteLinks }: PageShape): boolean => siteLinks <= 1;

/** Whether most of the shorter list is in the other. */
function overlap(one: number[], other: number[]): boolean {
  const common = one.filter((hash) => other.includes(hash)).length;
  return common > 0 && common * 2 >= Math.min(one.length, other.length);
}

/** Whether a page has given way to something slight that is not recognisably itself. Mending faults never does that. */
function gaveWay(before: Outline, now: Outline): boolean {
  const [was, is] = [before.shape, now.shape];
  if (!is || is.text > SLIGHT.text || is.headings > SLIGHT.headings || is.items > SLIGHT.items) return false;
  const retitled = before.title !== '' && before.title !== now.title;
  if (!was) {
    const [had, has] = [partsOf(before), partsOf(now)];
    return (retitled && halved(had, has)) || (had >= SUBSTANTIAL_PARTS && has * 4 <= had);
  }

  if (was.text >= SUBSTANTIAL_TEXT && is.text * 4 <= was.text) return true;
  if (overlap(was.passages, is.passages)) return false;
  const lostMenu = was.siteLinks >= 3 && isDeadEnd(is);
  if (lostMenu && was.passages.length > 0 && is.passages.length > 0) return true;

  const reheaded = was.heading !== 0 && was.heading !== is.heading;
  const hasText = was.passages.length + is.passages.length > 0;
  const isRenamed = retitled ? reheaded || was.heading === 0 : reheaded && hasText;
  return isRenamed && (lostMenu || halved(was.items, is.items) || halved(was.text, is.text));
}

function partsOf({ totals }: Outline): number {
  return totals ? totals.links + totals.images + totals.headings : 0;
}

/** Whether a page is slight in the ways that notices are: it leads nowhere, or says a few words in the old template. */
function isLikeNotice(before: Outline, now: Outline): boolean {
  const [was, is] = [before.shape, now.shape];
  if (!is) return false;
  const keepsName = before.title === now.title && was?.heading === is.heading;
  if (isDeadEnd(is)) return !(keepsName && isDeadEnd(was));
  const keepsFrame = !was || overlap(was.frame, is.frame);
  return !keepsName && keepsFrame && is.text <= TERSE.text && is.items <= TERSE.items;
}

function standsIn(page: Outline, notice: Outline): boolean {
  return gaveWay(page, notice) && isLikeNotice(page, notice);
}

/** Whether a page has come back in the place of a notice. A slight page that gains a few things has merely grown. */
function cameBack(before: Outline, now: Outline): boolean {
  const [was, is] = [before.shape, now.shape];
  const retitled = before.title !== now.title;
  if (!was || !is) return retitled && partsOf(now) >= SUBSTANTIAL_PARTS && partsOf(before) * 4 <= partsOf(now);
  const isSubstantial = is.text > SLIGHT.text || (isDeadEnd(was) && is.siteLinks >= 3);
  return isSubstantial && (retitled || was.heading !== is.heading) && standsIn(now, before);
}

/** Whether the findings of two checks say nothing about each other, because one seems to be of a notice. */
export function eitherStandsIn(before: Outline, now: Outline): boolean {
  return standsIn(before, now) || cameBack(before, now);
}

/**
 * What to remember of a page that is not yet believed to be the one of the last good report. Undefined if it is that
 * page, or has now been seen often enough to be its new form.
 */
export function doubt(
  before: Outline,
  now: Outline,
  doubted: UnfamiliarPage | undefined,
  at: number,
): UnfamiliarPage | undefined {
  if (!gaveWay(before, now)) return undefined;
  const { title, shape } = now;
  const since = doubted?.since ?? new Date(at).toISOString();
  const isSeenAgain =
    doubted && (doubted.shape?.heading === shape?.heading || (doubted.title === title && title !== before.title));
  const isBelieved = (isSeenAgain && !isLikeNotice(before, now)) || at >= Date.parse(since) + NOTICE_PATIENCE_MS;
  return isBelieved ? undefined : { title, shape, since };
}
