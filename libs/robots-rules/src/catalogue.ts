import { CRAWLERS, type Crawler } from './crawlers';

const byToken = new Map(CRAWLERS.map((crawler) => [crawler.name.toLowerCase(), crawler]));

export function crawlerNamed(name: string): Crawler | undefined {
  return byToken.get(name.toLowerCase());
}
