import { endingOf, failure, SitemapFile, type Discovery, type Throttle } from '@gotalt/contracts';
import { parseAddress, siteOf } from '@gotalt/crawl-policy';
import type { CheckSession } from '../check-session';
import { readFile } from './read-file';
import type { DiscoverySettings } from './settings';

export const MAX_PAGES = 5000;

/** Of all pages' addresses: twice what a result's message can hold. */
const MAX_CHARACTERS = 2 * 1024 * 1024;

const MAX_OFF_SITE_FILES = 10;

/** After these a file may have held more than was read. */
const CUT_SHORT = ['too-large', 'timeout', 'throttled', 'expired', 'interrupted', 'internal'];

/** Goes through one site's sitemap files, one at a time and each once, and gathers the pages that they list. */
export class SitemapWalk implements Pick<Discovery, 'files' | 'hasMore'> {
  readonly files: SitemapFile[] = [];
  readonly pages = new Map<string, URL>();
  hasMore = false;
  throttle: Throttle | undefined;
  /** One of the files was a sitemap, even if an empty or broken one. */
  foundSitemap = false;

  readonly #site: string;
  readonly #waiting = new Map<string, URL>();
  readonly #seen = new Set<string>();
  #filesLeft: number;
  #offSiteFiles = 0;
  #characters = 0;
  #full = false;

  constructor(
    private readonly session: CheckSession,
    private readonly siteUrl: URL,
    private readonly settings: DiscoverySettings,
  ) {
    this.#site = siteOf(siteUrl);
    this.#filesLeft = settings.GOTALT_SITEMAP_MAX_FILES;
  }

  /** Reads these files, and those that they name in turn. */
  async read(addresses: readonly string[]): Promise<void> {
    for (const address of addresses) this.#takeFile(address);
    for (const url of this.#waiting.values()) {
      if (this.#full || this.session.over || this.throttle) break;
      this.#waiting.delete(url.href);
      await this.#readFile(url);
    }
    this.hasMore ||= this.#waiting.size > 0;
  }

  async #readFile(url: URL): Promise<void> {
    this.#filesLeft--;
    const { file, outcome } = await readFile(this.session, {
      url,
      maxBytes: this.settings.GOTALT_SITEMAP_MAX_BYTES,
      take: (address, format) => (format === 'index' ? this.#takeFile(address) : this.#takePage(address)),
      hasEnough: () => this.#full,
    });
    for (const visited of [outcome.finalUrl, ...outcome.redirects]) {
      this.#seen.add(visited);
      this.#waiting.delete(visited);
    }
    const completed = file.status === 'CHECK_STATUS_COMPLETED';
    this.files.push(file);
    this.throttle ??= outcome.throttle;
    this.foundSitemap ||= completed || file.entries > 0;
    this.hasMore ||= CUT_SHORT.includes(file.reason) || (!completed && file.entries > 0);
  }

  #takeFile(address: string): boolean {
    const url = this.#resolve(address);
    if (!url) return false;
    const onSite = siteOf(url) === this.#site;
    if (this.#seen.has(url.href)) return onSite;

    if (!onSite) {
      if (this.#offSiteFiles++ >= MAX_OFF_SITE_FILES) return false;
      const refused = failure('off-site', `The file is on another site, ${siteOf(url)}, so it was not requested.`);
      this.files.push(SitemapFile.create({ url: url.href, ...endingOf(refused) }));
    } else if (this.#waiting.size < this.#filesLeft) {
      this.#waiting.set(url.href, url);
    } else {
      this.hasMore = true;
      return true;
    }
    this.#seen.add(url.href);
    return onSite;
  }

  #takePage(address: string): boolean {
    const url = this.#resolve(address);
    if (!url || siteOf(url) !== this.#site) return false;
    if (this.pages.has(url.href)) return true;
    this.#characters += url.href.length;
    if (this.pages.size < MAX_PAGES && this.#characters <= MAX_CHARACTERS) this.pages.set(url.href, url);
    else this.hasMore = this.#full = true;
    return true;
  }

  /** The protocol wants full addresses, but sites also write paths, and leave out the scheme. */
  #resolve(address: string): URL | undefined {
    const full = address.startsWith('/') ? (URL.parse(address, this.siteUrl.href)?.href ?? '') : address;
    const parsed = parseAddress(full);
    if (!parsed.usable) return undefined;
    if (parsed.schemeAssumed) parsed.url.protocol = this.siteUrl.protocol;
    return parsed.url;
  }
}
