import { renderDocument } from '@gotalt/report';
import { parseRobots } from '@gotalt/robots-rules';
import { BotPage } from './bot-page';

const html = renderDocument(<BotPage />);
const textOf = (markup) => markup.replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ');

it.each([
  'GotAltBot/1.0 (+https://gotalt.com/bot; accessibility checker)',
  'reads 512 KiB',
  'kept for 1 hour at most; after a 429 or a failure, for 5 minutes',
  'more than 4 redirects',
  '3 pages at most',
  'every 7 days',
  'one extra check of a site every 24 hours',
  'about 6 seconds',
  'for 5 minutes. Each repeat doubles that, up to 2 hours. A longer Retry-After is honoured, up to 6 hours',
  'hello@gotalt.com',
  'within 2 working days',
])('tells site owners "%s"', (promise) => {
  expect(textOf(html)).toContain(promise);
});

it.each([
  ['Free scan', /entered Only groups that name.*2 pages.*or else the \* group/],
  ['Deep audit', /6 of its images that have alt text Only groups that name GotAltBot, at each image's own address/],
  ['Alt text', /entered Only groups that name.*6 of its images They follow their page/],
  ['Headings', /entered Only groups that name/],
  ['Link text', /entered Only groups that name/],
  ['Sitemap discovery', /sitemap files The GotAltBot group, or else/],
  ['Monitoring', /or else the \* group.*6 of its images They follow/],
  ['Research', /One page The GotAltBot group, or else.*alt attribute They follow/],
  ['robots.txt tester', /\/robots.txt alone/],
])('lists what %s requests, and under which rules', (title, requests) => {
  const groups = html.match(/<tbody>.*?<\/tbody>/g).map((group) => textOf(group).trim());
  expect(groups.find((group) => group.startsWith(title))).toMatch(requests);
});

it('offers groups to copy that do what it says, beside a * group that blocks everything', () => {
  const allowed = html.match(/(?<=<pre>)User-agent[^<]*/g).map((group) => {
    const rules = parseRobots(`User-agent: *\nDisallow: /\n${group}`).forCrawler('GotAltBot');
    return ['/', '/checkout/pay'].filter((path) => rules.isAllowed(path));
  });
  expect(allowed).toEqual([[], ['/'], ['/', '/checkout/pay']]);
});
