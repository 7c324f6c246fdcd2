import { requestable, siteOf } from '@gotalt/crawl-policy';
import type { LinkTarget } from '@gotalt/page-audit';

/** Each one that robots.txt blocks costs us a question, so a page of blocked links must end somewhere. */
const MAX_LINKS_TRIED = 200;

const NOT_A_PAGE = new RegExp(
  `\\.(${[
    'pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|txt|csv|tsv|epub|mobi|ics|vcf|json|xml|rss|atom|webmanifest',
    'zip|gz|tgz|bz2|xz|zst|7z|rar|tar|dmg|exe|msi|pkg|deb|rpm|apk|iso|bin|jar|torrent',
    'jpe?g|png|gif|webp|avif|svgz?|ico|bmp|tiff?|heic|psd|eps',
    'mp[34]|m4[av]|mov|avi|mkv|webm|wmv|og[gav]|wav|flac',
    'css|[cm]?js|map|wasm|woff2?|[ot]tf|eot',
  ].join('|')})$`,
  'i',
);

/** Links that do something when they are followed, by their address or by their name. */
const SIGN_OUT = '(log|sign)[-_ ]?(out|off)|abmelden|ausloggen|d[eé]connexion|cerrar[-_ ]sesi[oó]n';
const ADD_TO_CART = 'add[-_ ]?to[-_ ]?(cart|basket|bag|wishlist)|(cart|basket)[/_-]add';
const ACTION = new RegExp(`(^|[^a-z])(${SIGN_OUT}|${ADD_TO_CART}|unsubscribe)([^a-z]|$)`, 'i');

/** Cloudflare rewrites e-mail links to addresses under this path. */
const CDN_MACHINERY = '/cdn-cgi/';

/** The links, in the page's order, that lead to other pages of its site and are safe to follow. */
export function extraLinks(targets: LinkTarget[], pageUrl: string): string[] {
  const site = siteOf(pageUrl);
  const byPage = new Map<string, string>();
  for (const target of targets) {
    const url = new URL(target.url);
    if (siteOf(url) !== site || !requestable(url).usable || !isPlainPageLink(url, target)) continue;
    if (!byPage.has(pageKey(url))) byPage.set(pageKey(url), url.href);
    if (byPage.size === MAX_LINKS_TRIED) break;
  }
  return [...byPage.values()];
}

function isPlainPageLink({ pathname, search }: URL, { name, download }: LinkTarget): boolean {
  if (download || NOT_A_PAGE.test(pathname) || pathname.startsWith(CDN_MACHINERY)) return false;
  return !ACTION.test(pathname + search) && !ACTION.test(name);
}

/** The same for addresses that are one page in all but spelling: scheme, www, a last slash, an index file, tracking. */
export function pageKey(address: URL | string): string {
  const url = new URL(address);
  const path = url.pathname.replace(/\/(index\.(html?|php))?$/, '');
  const query = url.search
    .slice(1)
    .split('&')
    .filter((parameter) => !parameter.startsWith('utm_'));
  return `${siteOf(url)}:${url.port}${path}?${query.join('&')}`;
}
