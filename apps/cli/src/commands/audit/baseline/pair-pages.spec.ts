import { pairPages } from './pair-pages';

const pages = (text) =>
  text.split(' ').map((page) => {
    const [path, title = ''] = page.split('=');
    return { path, title };
  });

it.each([
  ['the same folder', 'dist/a dist/b', './dist/b dist/c', ['dist/b']],
  [
    'another checkout',
    '/ci/1/dist/index /ci/1/dist/a/index',
    'dist/a/index dist/index',
    ['/ci/1/dist/a/index', '/ci/1/dist/index'],
  ],
  ['Windows', 'C:\\site\\a\\b C:\\site\\c', 'out/a/b out/c', ['C:\\site\\a\\b', 'C:\\site\\c']],
  ['inside the folder', 'a/index index', 'dist/a/index dist/index', ['a/index', 'index']],
  ['a first page at the root', 'old/docs/a old/docs/b', 'new/docs/a new/index', ['old/docs/a']],
  ['decomposed letters', 'cafe\u0301 a', 'café b', ['cafe\u0301']],
  ['a part of the site', 'dist/index dist/a/index', 'dist/a/index', ['dist/a/index']],
  ['a new part of the site', 'dist/index dist/a/index', 'dist/b/index', []],
  ['a page that moved', 'a=Oak b=Ash', 'trees/a=Oak b=Ash', ['b', 'a']],
  ['a copy of a page that stays', 'a=Oak b=Ash', 'a=Oaks c=Oak', ['a']],
  ['pages that share a title', 'a=Oak b=Oak', 'c=Oak d=Ash', []],
  ['a lone page under another name', 'old=Oak', 'new=Oaks', ['old']],
])('pairs pages: %s', (_, before, now, expected) => {
  expect([...pairPages(pages(before), pages(now)).values()].map(({ path }) => path)).toEqual(expected);
});
