import { execFileSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../../test/site.spec.helper';
import { findPages } from './find-pages';

const withFiles = (...paths) => folderWith(Object.fromEntries(paths.map((path) => [path, ''])));
const sitePaths = async (...paths) => (await findPages(paths)).map(({ sitePath }) => sitePath);

it('finds every HTML file, in order, with its address on the site', async () => {
  const site = withFiles('index.html', 'b/index.html', 'a.HTM', 'b/c.xhtml', '.well-known/x.html', 'd.html/e.html');
  expect(await sitePaths(site)).toEqual(['/.well-known/x.html', '/a.HTM', '/b/c.xhtml', '/b/', '/d.html/e.html', '/']);
});

it('leaves out other files, pipes and the folders of tools', async () => {
  const site = withFiles('a.html', 'a.html.gz', 'a.css', 'node_modules/x/a.html', '.git/a.html');
  execFileSync('mkfifo', [join(site, 'pipe.html')]);
  expect(await sitePaths(site)).toEqual(['/a.html']);
});

it('escapes odd names as a link to them would', async () => {
  const site = withFiles('50% off #1?.html', 'café/a+b,c.html', 'reindex.html');
  expect(await sitePaths(site)).toEqual(['/50%25%20off%20%231%3F.html', '/caf%C3%A9/a+b,c.html', '/reindex.html']);
});

// Other systems allow no such name.
(process.platform === 'linux' ? it : it.skip)('says that a name is not UTF-8', async () => {
  const site = withFiles();
  writeFileSync(Buffer.from(join(site, 'caf\xe9.html'), 'latin1'), '');
  expect(await findPages([site])).toMatchObject([{ problem: expect.stringContaining('its name is not UTF-8') }]);
  execFileSync('find', [site, '-type', 'f', '-delete']);
});

it('follows links, but lists a page once, where it really is', async () => {
  const folder = withFiles('site/v2/a.html', 'shared/b.html', 'elsewhere.html');
  const links = { latest: 'v2', 'v2/self': '.', 'v2/top': '..', up: '..', more: '../shared', 'c.html': 'v2/a.html' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, 'site', name));
  expect(await sitePaths(join(folder, 'site'))).toEqual(['/more/b.html', '/v2/a.html']);
});

it('lists a page whose link leads nowhere, so that it is reported', async () => {
  const site = withFiles('a.html');
  for (const name of ['loop', 'loop.html']) symlinkSync(name, join(site, name));
  expect(await sitePaths(site)).toEqual(['/a.html', '/loop.html']);
});

it('keeps named files as they are, and lists overlapping folders once', async () => {
  const site = withFiles('blog/a.html');
  expect(await findPages(['missing.html', site, join(site, 'blog'), '-'])).toEqual([
    { path: 'missing.html' },
    { path: join(site, 'blog/a.html'), sitePath: '/blog/a.html' },
    { path: '-' },
  ]);
});

it('refuses a folder without pages', async () => {
  await expect(findPages([withFiles('a.css')])).rejects.toThrow('There is no HTML file in');
});
