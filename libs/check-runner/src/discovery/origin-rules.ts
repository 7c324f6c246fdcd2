import { DiscoveredPage, type RobotsCopy } from '@gotalt/contracts';
import { PROMISES, siteOf } from '@gotalt/crawl-policy';
import { parseRobots, type Robots } from '@gotalt/robots-rules';
import type { Visit } from '../visit';

/** Enough for http and https, with and without www. A sitemap could otherwise name thousands of ports. */
const MAX_ORIGINS = 4;

/** The robots.txt of each origin of one site, read when a listed page first needs it. */
export class OriginRules {
  readonly #byOrigin = new Map<string, Robots | undefined>();

  constructor(private readonly visit: Visit) {}

  /** Undefined if the file cannot be read, or may not be asked for. */
  async of(url: URL): Promise<Robots | undefined> {
    const mayAsk = this.#byOrigin.size < MAX_ORIGINS && !this.visit.hasBeenThrottledBy(siteOf(url));
    if (mayAsk && !this.#byOrigin.has(url.origin)) {
      const { copy } = await this.visit.robotsCopy(url);
      this.#byOrigin.set(url.origin, rulesIn(copy));
    }
    return this.#byOrigin.get(url.origin);
  }

  async judge(url: URL): Promise<DiscoveredPage> {
    const decision = (await this.of(url))?.forCrawler(PROMISES.token).decide(url);
    const rule = decision?.allowed === false ? decision.rule : undefined;
    return DiscoveredPage.create({
      url: url.href,
      blocked: decision?.allowed === false,
      robotsRule: rule && { rule: rule.text, line: rule.line, robotsUrl: `${url.origin}/robots.txt` },
      robotsUnknown: decision === undefined,
    });
  }
}

function rulesIn(copy: RobotsCopy | undefined): Robots | undefined {
  if (copy?.meaning === 'ROBOTS_MEANING_RULES') return parseRobots(copy.body);
  return copy?.meaning === 'ROBOTS_MEANING_NO_RESTRICTIONS' ? parseRobots('') : undefined;
}
