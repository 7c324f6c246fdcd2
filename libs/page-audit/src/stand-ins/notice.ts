// Whether a page is a notice in place of a page. No one sign settles that, so each gives points, and the more that a
// page has of its own, the more it takes.
import type { PageCondition } from '@gotalt/contracts';
import type { Element } from '../dom/element';
import type { Page } from '../page';
import { plainWords } from '../text';
import { NOTICES, type NoticeSigns } from './notice-signs';
import { APOLOGY, ERROR_WORD } from './notice-words';
import { countSiteLinks, readOwnContent, type OwnContent } from './own-content';

/** The first that a page fits in counts. A page that fits in none is a page, whatever it says. */
const POINTS_NEEDED = [
  { text: 600, headings: 3, items: 8, points: 3 },
  // Such as "not found" above a search form and a list of suggestions.
  { text: 1000, headings: 8, items: 60, points: 5 },
];

/** Servers' default pages link to their manuals. */
const MAX_STOCK_SITE_LINKS = 6;
/** A logo and a few links to social media. */
const MAX_BARE_ITEMS = 4;
/** A notice's name is on the page, or on a wrapper around all that it says. */
const MAX_NAMED_DEPTH = 4;

const CLAUSE_END = /[.,:;!|·•»›()[\]。，、：！｜،।]|\s[-–—/]\s|[–—]/;
/** A page that quotes a notice, or asks about one, is not that notice. */
const MENTION = /["“„«「][^"“”«»「」]{1,80}["“”»」]|(?<=^|[.!?])[^.!?]{1,120}\?/g;
const NAMED_STATUS = new RegExp(`^${ERROR_WORD} ?(\\d{3})(?: |$)|^(\\d{3}) ?${ERROR_WORD}$`);

interface Evidence {
  /** The clauses of its title, and those of its first heading. */
  headlines: string[][];
  /** All clauses, those included. */
  clauses: string[];
  text: string[];
  names: string[];
  reloads: boolean;
  /** Points for what notices of all kinds have in common. */
  common: number;
}

export function noticeOf(page: Page, framed: OwnContent): PageCondition | undefined {
  const stock = NOTICES.find(({ stockTitle }) => stockTitle?.test(page.title));
  if (stock && countSiteLinks(page) <= MAX_STOCK_SITE_LINKS) return stock.condition;
  if (pointsNeeded(framed) === undefined) return undefined;

  // Without a menu, a header is part of the notice.
  const isDeadEnd = countSiteLinks(page) <= 1;
  const whole = isDeadEnd ? readOwnContent(page, false) : framed;
  const content = pointsNeeded(whole) === undefined ? framed : whole;
  const needed = pointsNeeded(content) ?? Infinity;
  const evidence = evidenceOf(page, content, isDeadEnd);
  const [best] = NOTICES.map((signs) => ({ signs, points: pointsFor(signs, evidence) })).sort(
    (one, other) => other.points - one.points,
  );
  return best && best.points + evidence.common >= needed ? best.signs.condition : undefined;
}

function pointsNeeded({ text, headings, items }: OwnContent): number | undefined {
  return POINTS_NEEDED.find((most) => text <= most.text && headings <= most.headings && items.length <= most.items)
    ?.points;
}

function evidenceOf(page: Page, { heading, passages, items }: OwnContent, isDeadEnd: boolean): Evidence {
  const meta = (attribute: string, value: string): string | undefined =>
    page
      .tagged('meta')
      .find((element) => element.keyword(attribute) === value)
      ?.keyword('content');
  const headlines = [page.title, heading].map(clausesOf);
  const isBare = isDeadEnd && items.length <= MAX_BARE_ITEMS;
  const hasNoSubject = clausesOf(heading).every((clause) => APOLOGY.test(clause));
  return {
    headlines,
    clauses: [...headlines.flat(), ...passages.flatMap(clausesOf)],
    text: [heading, ...passages],
    names: page.elements
      .filter(isOutermost)
      .flatMap((element) => [...element.tokens('id'), ...element.tokens('class')]),
    reloads: /^\d+$/.test(meta('http-equiv', 'refresh') ?? meta('http-equiv', 'retry-after') ?? ''),
    common: Number(isBare || hasNoSubject) + Number(isBare && /noindex/.test(meta('name', 'robots') ?? '')),
  };
}

function isOutermost({ depth, unseen }: Element): boolean {
  return depth <= MAX_NAMED_DEPTH && !unseen;
}

function clausesOf(text: string): string[] {
  return text.replace(MENTION, '.').split(CLAUSE_END).map(plainWords).filter(Boolean);
}

function pointsFor(signs: NoticeSigns, evidence: Evidence): number {
  const { headlines, text, names, reloads } = evidence;
  return (
    pointsForStatements(signs, evidence) +
    Math.max(...headlines.map((clauses) => pointsForStatus(signs, clauses))) +
    (headlines.flat().some((clause) => signs.words.labels.test(clause)) ? 2 : 0) +
    (names.some((name) => signs.names?.test(name)) ? 3 : 0) +
    (text.some((passage) => signs.stockText?.test(passage)) ? 2 : 0) +
    (reloads && signs.reloads ? 1 : 0)
  );
}

/** A headline that goes on after the statement, as in "Page not found errors explained", is about something else. */
function pointsForStatements({ words }: NoticeSigns, { headlines, clauses }: Evidence): number {
  const statementsIn = (clause: string): string[] => clause.match(words.statements) ?? [];
  const endsWithOne = (clause: string): boolean => statementsIn(clause).some((statement) => clause.endsWith(statement));
  const different = new Set(clauses.flatMap(statementsIn)).size;
  const headed = headlines.filter((headline) => headline.some(endsWithOne)).length;
  if (different === 0) return 0;
  return (headed > 0 ? 1 + 2 * headed : 2) + Number(different > 1);
}

/** "Error 404" and "404: …" name a status. "Room 404", "404 Main Street" and "500" need not. */
function pointsForStatus({ statuses = [] }: NoticeSigns, clauses: string[]): number {
  const named = clauses.flatMap((clause) => NAMED_STATUS.exec(clause)?.slice(1) ?? []);
  const [first = ''] = clauses;
  if (statuses.some((status) => named.includes(status) || (status === '404' && first === status))) return 3;
  if (statuses.includes(first)) return clauses.length > 1 ? 2 : 1;
  return statuses.some((status) => first.startsWith(`${status} `) || clauses.includes(status)) ? 1 : 0;
}
