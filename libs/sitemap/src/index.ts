// All of this runs in a browser. Bytes and gzip need Node, and are in `@gotalt/sitemap/read-sitemap`.
export { isSitemap, type SitemapFormat } from './format';
export { parseSitemap, type ParsedSitemap } from './sitemap-parser';
export type { SitemapEntry, SitemapProblem } from './entry-reader';
