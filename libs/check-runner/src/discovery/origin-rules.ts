import type { RobotsCopy } from '@gotalt/contracts';
import { PROMISES, siteOf } from '@gotalt/crawl-policy';
import { parseRobots, type CrawlerRules } from '@gotalt/robots-rules';
import type { CheckSession } from '../check-session';

/** Enough for http and https, with and without www. A sitemap could otherwise name thousands of ports. */
const MAX_ORIGINS = 4;

export interface OriginFile {
  rules: CrawlerRules;
  sitemaps: readonly string[];
}

/** The robots.txt of each origin of one site, read when a listed page first needs it. */
export class OriginRules {
  readonly #byOrigin = new Map<string, OriginFile | undefined>();

  constructor(private readonly session: CheckSession) {}

  /** Undefined if the file cannot be read, or may not be asked for. */
  async of(url: URL): Promise<OriginFile | undefined> {
    const mayAsk = this.#byOrigin.size < MAX_ORIGINS && !this.session.hasBeenThrottledBy(siteOf(url));
    if (mayAsk && !this.#byOrigin.has(url.origin)) {
      const { copy } = await this.session.robotsCopy(url);
      this.#byOrigin.set(url.origin, rulesIn(copy));
    }
    return this.#byOrigin.get(url.origin);
  }
}

function rulesIn(copy: RobotsCopy | undefined): OriginFile | undefined {
  const hasRules = copy?.meaning === 'ROBOTS_MEANING_RULES';
  if (!hasRules && copy?.meaning !== 'ROBOTS_MEANING_NO_RESTRICTIONS') return undefined;
  const robots = parseRobots(hasRules ? copy.body : '');
  return { rules: robots.forCrawler(PROMISES.token), sitemaps: robots.sitemaps };
}
