import { toText } from './byte-string';
import { crawlerNamed } from './catalogue';
import { crawlerRules, type AppliedGroup, type CrawlerRules } from './crawler-rules';
import { combinedGroup, groupsOf, type Group } from './groups';
import { STANDARD_MAX_BYTES } from './limits';
import { readLines, type Line } from './read-lines';
import { toRules } from './rule';
import { RuleIndex } from './rule-index';

/** `full`: the crawler's own groups, or else the `*` groups. `named`: the `*` groups never apply. */
export type Mode = 'full' | 'named';

export interface Robots {
  /** The values of the Sitemap lines, as written, each once. */
  readonly sitemaps: readonly string[];
  /**
   * The rules for a crawler, named by its token in any letter case, with or without a `/version`. A crawler in the
   * catalogue reads the file as its operator says: it may fall back to another's group, or ignore `*`.
   */
  forCrawler(name: string, options?: { mode?: Mode }): CrawlerRules;
}

/** Reads a robots.txt file. Any content is accepted; a string stands for its UTF-8 bytes. */
export function parseRobots(file: Uint8Array | string): Robots {
  return robotsOf(readLines(file).lines);
}

export function robotsOf(lines: readonly Line[]): Robots {
  const groups = groupsOf(lines);
  const sitemaps = lines.filter(({ field, value }) => field === 'sitemap' && value !== '');
  const known = new Map<string, CrawlerRules | undefined>();

  // Crawlers that obey the same groups share one index.
  function rulesFor(token: string, via: AppliedGroup['via'], maxBytes: number): CrawlerRules | undefined {
    const key = `${via} ${maxBytes} ${token}`;
    if (!known.has(key)) {
      const group = token === '' ? undefined : combinedGroup(groups, token, maxBytes);
      known.set(key, group && crawlerRules(new RuleIndex(toRules(group.rules)), applied(group, via)));
    }
    return known.get(key);
  }

  return {
    sitemaps: [...new Set(sitemaps.map(({ value }) => toText(value)))],
    forCrawler(name, { mode = 'full' } = {}) {
      const token = name.replace(/\/.*/s, '').trim().toLowerCase();
      const { fallback, ignoresStar, maxBytes = STANDARD_MAX_BYTES } = crawlerNamed(token) ?? {};
      return (
        rulesFor(token, token === '*' ? 'star' : 'name', maxBytes) ??
        (fallback ? rulesFor(fallback.toLowerCase(), 'fallback', maxBytes) : undefined) ??
        (mode === 'named' || ignoresStar ? undefined : rulesFor('*', 'star', maxBytes)) ??
        UNRESTRICTED
      );
    },
  };
}

const UNRESTRICTED = crawlerRules(new RuleIndex([]), undefined);

function applied({ agents }: Group, via: AppliedGroup['via']): AppliedGroup {
  const name = agents[0]?.line.value.slice(0, agents[0].token.length) ?? '';
  return { name, via, lines: agents.map(({ line }) => line.number) };
}
