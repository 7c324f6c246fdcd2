import { requestable, siteOf } from '@gotalt/crawl-policy';
import type { LinkToFollow, Region } from '@gotalt/page-audit';
import { kindOf, type LinkKind } from './link-kind';
import { leavesLanguageOf, localeOf } from './other-language';
import { pageKey } from './page-key';

/** Each one that robots.txt blocks costs us a question, so a page of blocked links must end somewhere. */
const MAX_LINKS_TRIED = 200;
const MAX_LINKS_WEIGHED = 2_000;

// A link's rank is the sum of these, and the lowest comes first.
const BY_REGION: Record<Region, number> = { main: 0, unmarked: 1, menu: 2, margin: 3 };
const BY_KIND: Record<Exclude<LinkKind, 'unfit'>, number> = {
  content: 0,
  form: 0,
  minor: 10,
  legal: 50,
  'sign-in': 60,
};
const DOUBTFUL = 20;
const OTHER_LANGUAGE = 40;
/** Wherever its link stands, a form shows more than a second page of content does. */
const FIRST_FORM = 0.5;
/** Pages in one folder mostly share a template. */
const SAME_SECTION = 2.5;

interface Candidate {
  link: LinkToFollow;
  url: URL;
  kind: LinkKind;
  rank: number;
}

/** The links that lead to other pages of the site and are safe to follow. Those that show most of it come first. */
export function rankLinks(links: LinkToFollow[], pageUrl: string, language: string): LinkToFollow[] {
  const ranked = candidatesAmong(links, new URL(pageUrl), language).sort(byRank);
  const sections = new Set<string>();
  for (const candidate of ranked) {
    const section = candidate.kind === 'form' ? 'form' : sectionOf(candidate.url);
    if (sections.has(section)) candidate.rank += SAME_SECTION;
    sections.add(section);
  }

  // The best page of content keeps its place, and the best form follows it.
  const [best, form] = [ranked[0], ranked.find(({ kind }) => kind === 'form')];
  if (best && form && form.rank < BY_KIND.minor) form.rank = Math.min(form.rank, best.rank + FIRST_FORM);
  return ranked
    .sort(byRank)
    .slice(0, MAX_LINKS_TRIED)
    .map(({ link }) => link);
}

const byRank = (one: Candidate, other: Candidate): number => one.rank - other.rank;

/** One for each page, by its best link. */
function candidatesAmong(links: LinkToFollow[], page: URL, language: string): Candidate[] {
  const site = siteOf(page);
  const leavesLanguage = leavesLanguageOf(page, language);
  const byPage = new Map<string, Candidate>();
  const ownKey = pageKey(page);
  const [files, actions] = [new Set<string>(), new Set<string>()];
  let weighed = 0;

  for (const link of links) {
    const url = new URL(link.url);
    if (siteOf(url) !== site || !requestable(url).usable) continue;
    if (++weighed > MAX_LINKS_WEIGHED) break;
    const [key, kind] = [pageKey(url), kindOf(url, link)];
    if (kind === 'unfit') (link.isDownload ? files : actions).add(key);
    if (kind === 'unfit' || key === ownKey) continue;

    const rank =
      BY_REGION[link.region] +
      BY_KIND[kind] +
      (link.isDoubtful ? DOUBTFUL : 0) +
      (leavesLanguage(url, link) ? OTHER_LANGUAGE : 0);
    if (rank < (byPage.get(key)?.rank ?? Infinity)) byPage.set(key, { link, url, kind, rank });
  }
  // An icon beside "Sign out" does the same, whereas a product's name beside "Add to cart" leads to a page.
  return [...byPage].flatMap(([key, each]) => (files.has(key) || (actions.has(key) && !each.link.words) ? [] : each));
}

/** A page's first folder, with any number as good as another. A page in no folder is a section of its own. */
function sectionOf(url: URL): string {
  const [first = '', second = ''] = url.pathname.split('/').slice(localeOf(url) && !url.search ? 2 : 1);
  return `/${second ? first.replace(/\d+/g, '0') : first}`;
}
