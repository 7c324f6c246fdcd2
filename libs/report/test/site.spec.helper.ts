import { Issue, MonitoredPage, SiteSummary } from '@gotalt/contracts';
import { finding, PIXEL } from './results.spec.helper';

const WEEK_MS = 7 * 24 * 3600 * 1000;
const NOW = '2027-01-06T09:30:00.000Z';
const MONDAY_MS = Date.parse('2027-01-04T00:00:00Z');

export const issue = ({ pageCount = 1, ...fields } = {}) =>
  Issue.create({
    ...finding(),
    id: '3fa2c41b9e07',
    site: 'shop.test',
    pageCount,
    pages: Array.from({ length: Math.min(pageCount, 5) }, (_, index) => `https://shop.test/trees/${index + 1}`),
    firstSeenAt: '2026-11-02T10:00:00Z',
    ...fields,
  });

export const changes = ({ newIssues = [], fixedIssues = [], newlyDetectedIssues = [], ...fields } = {}) => ({
  since: '2026-12-30T09:30:00.000Z',
  until: NOW,
  newCount: newIssues.length,
  fixedCount: fixedIssues.length,
  newlyDetectedCount: newlyDetectedIssues.length,
  ...{ newIssues, fixedIssues, newlyDetectedIssues, ...fields },
});

/** It ends in this week, with one error fewer each week. */
export const trend = (weeks, { errors = 0, ...open } = {}) =>
  Array.from({ length: weeks }, (_, index) => weeks - 1 - index).map((weeksAgo) => ({
    weekOf: new Date(MONDAY_MS - weeksAgo * WEEK_MS).toISOString(),
    open: { errors: errors + weeksAgo, ...open },
    fixedIssues: weeksAgo === weeks - 1 ? 0 : 1,
  }));

export const siteReport = ({ issues = [], unreadPages = {}, listsDismissed = false, ...fields } = {}) => ({
  ...SiteSummary.create({ site: 'shop.test', time: NOW, pageCount: 200, ...fields }),
  ...{ changes: fields.changes ?? changes(), issues, unreadPages, listsDismissed },
});

const open = { errors: 40, warnings: 22, reviews: 9 };
const unreadPage = (path, message) => MonitoredPage.create({ url: `https://shop.test${path}`, message });

/** Has something for every part of a report, after more than a year. `text` stands wherever a site or a customer can write. */
export const fullSiteReport = (text = 'An oak') =>
  siteReport({
    open,
    trend: trend(57, open),
    images: 640,
    imagesSeen: 512,
    dismissedIssues: 2,
    gonePages: 1,
    unread: [
      { reason: 'robots-disallowed', pages: 12 },
      { reason: 'timeout', pages: 1 },
    ],
    unreadPages: {
      'robots-disallowed': [unreadPage('/checkout/', 'robots.txt does not let GotAltBot read this address.')],
      timeout: [unreadPage(`/${text}`, text)],
      gone: [unreadPage('/sale', 'The site answered 404.')],
    },
    changes: changes({
      newCount: 8,
      newIssues: [issue({ rule: 'link-name', message: text, snippet: text, pageCount: 3 })],
      fixedIssues: [issue({ rule: 'button-name', pageCount: 200, pages: [], fixedAt: '2027-01-05T08:00:00Z' })],
      newlyDetectedIssues: [issue({ rule: 'image-broken', snippet: '', imageUrl: `https://shop.test/${text}` })],
    }),
    issues: [
      issue({ pageCount: 200, thumbnail: PIXEL }),
      issue({
        ...{ severity: 'SEVERITY_WARNING', message: text, snippet: text, selector: text, advice: text },
        ...{ imageUrl: text, pages: [text], thumbnail: 'https://shop.test/tracker.png' },
      }),
      issue({ severity: 'SEVERITY_REVIEW', snippet: `<img src="data:image/png;base64,${'A'.repeat(300)}">` }),
    ],
  });
