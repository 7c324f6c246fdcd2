import { compareFiles } from './compare-files';
import { readersNamed } from './readers';

const CURRENT = 'User-agent: *\nDisallow: /private\n';

it('lists the addresses and crawlers that change verdict, with the rule on each side', () => {
  const proposed = `${CURRENT}\nUser-agent: GPTBot\nUser-agent: Unlisted\nDisallow: /blog`;
  const { changes } = compareFiles(CURRENT, proposed, { addresses: ['/', '/blog/a', '/private/b'] });
  expect(changes).toEqual([
    {
      url: '/blog/a',
      crawlers: ['GPTBot', 'Unlisted'],
      before: { allowed: true },
      after: { allowed: false, rule: { text: 'Disallow: /blog', line: 6 } },
    },
    {
      url: '/private/b',
      crawlers: ['GPTBot', 'Unlisted'],
      before: { allowed: false, rule: { text: 'Disallow: /private', line: 2 } },
      after: { allowed: true },
    },
  ]);
});

it('tries an example of each changed rule when no address is given', () => {
  const { changes } = compareFiles(CURRENT, 'User-agent: *\nDisallow: /*.pdf$');
  expect(changes.map(({ url, after }) => [url, after.allowed])).toEqual([
    ['/example.pdf', false],
    ['/private', true],
  ]);
  expect(changes[0].crawlers).toEqual(expect.arrayContaining(['GotAltBot (on its own)', 'Any other crawler']));
  expect(changes[0].crawlers).not.toContain('GotAltBot (when a person asks)');
  expect(changes[0].crawlers).not.toContain('AdsBot-Google');
});

it('finds no change in a file that was only rearranged', () => {
  expect(compareFiles(CURRENT, `# Ours\r\n\r\nuser-agent:*\r\ndisallow:/private`).changes).toEqual([]);
});

it('can keep to one crawler', () => {
  const { changes } = compareFiles(CURRENT, '', { readers: readersNamed('bingbot') });
  expect(changes.map(({ crawlers }) => crawlers)).toEqual([['Bingbot']]);
});

it('says so when there are too many different crawlers to compare', () => {
  const proposed = Array.from({ length: 150 }, (_, index) => `User-agent: bot${index}\nDisallow: /`).join('\n');
  expect(compareFiles('', proposed, { addresses: ['/'] })).toMatchObject({
    limits: [expect.stringContaining('50 crawlers left out')],
  });
});
