import { readCrawlerName } from './crawler-name';

it.each([
  [' gptbot ', 'GPTBot'],
  ['Googlebot/2.1', 'Googlebot'],
  ['User-agent: My_Bot-2', 'My_Bot-2'],
  ['Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)', 'Bingbot'],
  ['*', '*'],
])('reads %j as %s', (typed, name) => {
  expect(readCrawlerName(typed)).toEqual({ name });
});

it.each(['', 'Google bot', 'Googlebot, Bingbot', '<b>', 'Mozilla/5.0 (X11; Linux)'])('refuses %j', (typed) => {
  expect(readCrawlerName(typed)).toEqual({ problem: expect.stringContaining('one word') });
});
