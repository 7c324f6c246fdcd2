/** Shows each view at work: a rule that beats another, a crawler with its own group, and a few mistakes. */
export const EXAMPLE = {
  file: `User-agent: *
Disallow: /account/
Allow: /account/help/
Disallow: /*?sort=
Disallow: /*.pdf$
Disallow: drafts/
Crawl-delay: 5

User-agent: GPTBot
Disallow: /articles/

Sitemap: https://example.com/sitemap.xml
`,
  addresses: `/account/help/passwords
/account/orders
/products?sort=price
/articles/alt-text
https://example.com/report.pdf
`,
};
