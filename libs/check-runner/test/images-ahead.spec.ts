// A monitored page's images go to the gateway in one call. Every promise must hold within it.
import { page, picture } from '@gotalt/testing/scripted-site';
import { scene } from './rig.spec.helper';

const PLAN = { imagePlan: {} };
const paths = (...numbers) => numbers.map((number) => `/${number}`);
const gallery = page(
  paths(1, 2, 3, 4, 5, 6, 7, 8)
    .map((path) => `<img src="${path}" alt="An oak">`)
    .join(''),
);

it.each([
  ['six images', {}, [1, 2, 3, 4, 5, 6]],
  ['each image once, though one is missing', { '/2': { status: 404 } }, [1, 2, 3, 4, 5, 6]],
  ['no image after a 429', { '/3': { status: 429 } }, [1, 2, 3]],
])('asks for %s', async (_name, routes, asked) => {
  const { site, check } = await scene({ '/robots.txt': '', '/': gallery, '*': picture, ...routes });
  const { images } = await check('monitoring', site.url(), PLAN);
  expect(site.paths().slice(2)).toEqual(paths(...asked));
  const answered = images.filter(({ httpStatus }) => httpStatus > 0);
  expect(answered.map(({ url, finalUrl }) => [url, finalUrl])).toEqual(
    paths(...asked).map((path) => [site.url(path), site.url(path)]),
  );
});

it('keeps each answer with its image around a data: address', async () => {
  const inline = `data:image/svg+xml,${encodeURIComponent(picture.body)}`;
  const html = page(['/1', inline, '/2'].map((src) => `<img src="${src}" alt="An oak">`).join(''));
  const { site, check } = await scene({ '/robots.txt': '', '/': html, '/1': picture, '/2': { status: 404 } });
  const { images } = await check('monitoring', site.url(), PLAN);
  expect(images.map(({ httpStatus }) => httpStatus).sort()).toEqual([0, 200, 404]);
  expect(images.find(({ httpStatus }) => httpStatus === 404).url).toBe(site.url('/2'));
});
