import { Discovery, type Outcome } from '@gotalt/contracts';
import type { Check } from '../check';
import type { CheckSession } from '../check-session';
import { findHome, type Home } from './find-home';
import { standInAt, type HomeStandIn } from './home-stand-in';
import { judgePages } from './judge-pages';
import { OriginRules } from './origin-rules';
import type { DiscoverySettings } from './settings';
import { SitemapWalk } from './sitemap-walk';

const USUAL_PLACES = ['/sitemap.xml', '/sitemap_index.xml', '/sitemap-index.xml', '/wp-sitemap.xml'];

/** The home page's outcome also carries a throttle that a sitemap file met. */
export interface Discovered extends Pick<Home, 'url' | 'outcome'> {
  standIn?: HomeStandIn;
  discovery: Discovery;
}

/** Finds where a site answers and which pages its sitemaps list. When the check's time runs out, it returns what it has. */
export async function discover(
  session: CheckSession,
  address: Check['address'],
  settings: DiscoverySettings,
): Promise<Discovered> {
  const { url, outcome, standIn } = await readHome(session, address);
  if (!siteAnswers(outcome)) return { url, outcome, discovery: Discovery.create() };

  const siteUrl = new URL('/', outcome.finalUrl);
  const rules = new OriginRules(session);
  const walk = new SitemapWalk(session, siteUrl, settings);
  await walk.read((await rules.of(siteUrl))?.sitemaps ?? []);
  for (const place of [`${folderOf(address.url)}sitemap.xml`, ...USUAL_PLACES]) {
    if (!walk.foundSitemap) await walk.read([place]);
  }

  const pages = await judgePages(walk.pages.values(), rules, session.limit);
  return {
    url,
    standIn,
    outcome: { ...outcome, throttle: walk.throttle },
    discovery: { siteUrl: siteUrl.href, pages, hasMore: walk.hasMore, files: walk.files },
  };
}

/** People type "example.com/blog" for the folder "/blog/". */
function folderOf({ pathname }: URL): string {
  const path = pathname.replace(/^\/+/, '/');
  return /^\/[^/.]+$/.test(path) ? `${path}/` : path.slice(0, path.lastIndexOf('/') + 1);
}

/** Its body is let go before the sitemaps are read. */
async function readHome(session: CheckSession, address: Check['address']): Promise<Omit<Discovered, 'discovery'>> {
  const home = await findHome(session, address);
  return { url: home.url, outcome: home.outcome, standIn: await standInAt(session, home) };
}

/** A site whose home page is missing or closed to us can still list pages that are not. */
function siteAnswers({ failure }: Outcome): boolean {
  return !failure || failure.reason === 'http-error' || failure.reason === 'robots-disallowed';
}
