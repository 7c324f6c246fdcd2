import { PROMISES } from '@gotalt/crawl-policy';
import { crawlerNamed } from './catalogue';
import type { Mode } from './choose-groups';
import type { CrawlerRules } from './crawler-rules';
import { CRAWLERS } from './crawlers';
import type { Robots } from './parse-robots';

/** One way in which a crawler reads a file. GotAltBot has two, and every other crawler one. */
export interface Reader {
  name: string;
  mode: Mode;
  /** When it reads this way, for a crawler that has two. */
  occasion?: string;
  label: string;
}

export function readersNamed(typed: string): [Reader, ...Reader[]] {
  const name = crawlerNamed(typed)?.name ?? typed;
  if (name !== PROMISES.token) return [{ name, mode: 'full', label: name === '*' ? 'Any other crawler' : name }];
  return [
    { name, mode: 'full', occasion: 'On its own', label: `${name} (on its own)` },
    { name, mode: 'named', occasion: 'When a person asks', label: `${name} (when a person asks)` },
  ];
}

export const ALL_READERS: readonly Reader[] = CRAWLERS.flatMap(({ name }) => readersNamed(name));

export function rulesOf(robots: Robots, { name, mode }: Reader): CrawlerRules {
  return robots.forCrawler(name, { mode });
}
