import { CheckResult } from '@gotalt/contracts';

const READ = 'CHECK_STATUS_COMPLETED';
export const PIXEL = 'data:image/webp;base64,UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==';

export const blocked = {
  status: 'CHECK_STATUS_BLOCKED',
  reason: 'robots-disallowed',
  message: 'robots.txt does not let GotAltBot read this address.',
  robotsRule: { rule: 'Disallow: /checkout/', line: 12, robotsUrl: 'https://shop.test/robots.txt' },
};

export const finding = (fields) => ({
  rule: 'image-alt',
  severity: 'SEVERITY_ERROR',
  wcag: ['1.1.1'],
  message: 'The image has no alt text.',
  selector: 'main > img',
  line: 7,
  snippet: '<img src="/oak.jpg">',
  advice: 'Say what the image shows in an alt attribute.',
  ...fields,
});

export const page = (fields) => ({ url: 'https://shop.test/', status: READ, title: 'Tree shop', ...fields });

export const result = (fields) =>
  CheckResult.create({ kind: 'CHECK_KIND_FREE_SCAN', url: 'https://shop.test/', status: READ, ...fields });

/** Has something for every part of a report. */
export const full = result({
  kind: 'CHECK_KIND_DEEP_AUDIT',
  requestId: 'r-1',
  finishedAt: '2026-10-11T09:30:00Z',
  notes: ['Colour contrast was not checked.'],
  pages: [
    page({
      finalUrl: 'https://www.shop.test/',
      findings: [
        finding({ rule: 'link-generic', severity: 'SEVERITY_WARNING', message: '“More” says little.' }),
        finding({ rule: 'link-generic', severity: 'SEVERITY_WARNING', message: '“Here” says little.', line: 140 }),
        ...Array.from({ length: 6 }, (_, index) => finding({ line: 7 + index })),
      ],
      totals: {
        errors: 200,
        warnings: 2,
        links: 900,
        rules: [{ rule: 'image-alt', severity: 'SEVERITY_ERROR', count: 200 }],
      },
      truncated: true,
      headings: [
        { level: 1, text: 'Trees' },
        { level: 3, text: '' },
      ],
      links: [
        { name: 'Oaks', url: 'https://shop.test/oaks', line: 4 },
        { name: '', url: 'mailto:trees@shop.test', line: 5 },
      ],
      images: [{ url: 'https://shop.test/oak.jpg' }, { url: 'https://shop.test/line.png', alt: '' }],
    }),
    { url: 'https://shop.test/checkout/', ...blocked },
    page({ url: 'https://shop.test/app', title: 'App', condition: 'PAGE_CONDITION_EMPTY_SHELL' }),
    page({ url: 'https://shop.test/about', title: 'About us' }),
  ],
  images: [
    {
      url: 'https://shop.test/sale.png',
      alt: 'Sale',
      status: READ,
      format: 'png',
      width: 640,
      height: 200,
      sizeBytes: 3928,
      thumbnail: PIXEL,
      review: { text: 'Summer Sale', ai: { verdict: 'AI_VERDICT_INCOMPLETE', suggestedAlt: 'Summer sale' } },
      findings: [finding({ rule: 'image-text-not-in-alt', severity: 'SEVERITY_REVIEW', message: 'It says “Summer”.' })],
    },
    { url: 'https://shop.test/checkout/card.png', alt: 'Card', ...blocked },
    { url: 'https://shop.test/favicon.ico', alt: 'Logo', status: READ, format: 'ico', message: 'Not inspected.' },
  ],
});

export const discovered = result({
  kind: 'CHECK_KIND_SITEMAP_DISCOVERY',
  discovery: {
    siteUrl: 'https://www.shop.test/',
    hasMore: true,
    files: [
      { url: 'https://www.shop.test/sitemap.xml', status: READ, format: 'urlset', entries: 2 },
      { url: 'https://www.shop.test/old.xml', status: 'CHECK_STATUS_FAILED', reason: 'http-error', message: 'A 404.' },
    ],
    pages: [
      { url: 'https://www.shop.test/oaks' },
      { url: 'https://www.shop.test/checkout/', blocked: true, robotsRule: blocked.robotsRule },
    ],
  },
});

/** The same result with `text` in every string that is not one of our enums. */
export const poisoned = (source, text) =>
  JSON.parse(JSON.stringify(source), (_, value) =>
    typeof value === 'string' && !/^[A-Z]+_[A-Z_]+$/.test(value) ? text : value,
  );
