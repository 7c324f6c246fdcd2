import { PROMISES, type Resource } from '@gotalt/crawl-policy';
import type { GatewaySettings } from './settings';

/** How one kind of thing is asked for and read. */
export interface ResourceRules {
  noun: string;
  accept: string;
  timeoutMs: number;
  maxBytes: number;
  /** Past the limit: `refuse` needs none of the body, `keep-start` passes on what fits, and `cut` is no failure. */
  whenTooLarge: 'refuse' | 'keep-start' | 'cut';
  htmlOnly?: true;
  /** A browser shows the start of it if its compressed stream stops early. */
  usableInPart?: true;
  /** A line that is cut, or left compressed, would pass for another rule or for none. */
  linesOfRules?: true;
}

export function resourceRules(settings: GatewaySettings): Record<Resource | 'robots', ResourceRules> {
  return {
    page: {
      noun: 'page',
      accept: 'text/html,application/xhtml+xml;q=0.9,*/*;q=0.1',
      timeoutMs: settings.GOTALT_PAGE_TIMEOUT_MS,
      maxBytes: settings.GOTALT_PAGE_MAX_BYTES,
      whenTooLarge: 'refuse',
      htmlOnly: true,
      usableInPart: true,
    },
    image: {
      noun: 'image',
      accept: 'image/*,*/*;q=0.1',
      timeoutMs: settings.GOTALT_IMAGE_TIMEOUT_MS,
      maxBytes: settings.GOTALT_IMAGE_MAX_BYTES,
      whenTooLarge: 'refuse',
      usableInPart: true,
    },
    sitemap: {
      noun: 'sitemap',
      accept: 'application/xml,text/xml,*/*;q=0.5',
      timeoutMs: settings.GOTALT_SITEMAP_TIMEOUT_MS,
      maxBytes: settings.GOTALT_SITEMAP_MAX_BYTES,
      whenTooLarge: 'keep-start',
    },
    robots: {
      noun: 'robots.txt',
      accept: 'text/plain,*/*;q=0.5',
      timeoutMs: settings.GOTALT_ROBOTS_TIMEOUT_MS,
      maxBytes: PROMISES.robots.maxBytes,
      whenTooLarge: 'cut',
      linesOfRules: true,
    },
  };
}
