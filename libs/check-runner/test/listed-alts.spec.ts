import { page, picture } from '@gotalt/testing/scripted-site';
import { scene } from './rig.spec.helper';

const altRules = ({ findings }) => findings.map(({ rule }) => rule).filter((rule) => rule.startsWith('alt-'));

async function deepAudit(body, listed) {
  const { site, check } = await scene({ '/': page(body), '*': picture });
  const images = Object.entries(listed).map(([url, alt]) => ({ url, alt }));
  const result = await check('deep-audit', site.url(), { images });
  return { onPage: altRules(result.pages[0]), onImages: result.images.map(altRules) };
}

it('judges the alt text of a listed image that the page lacks, or has with another text', async () => {
  const listed = { '/a.png': 'IMG_0042.jpg', '/b.png': 'Product image', '/c.png': 'An oak', '/d.png': 'Profile' };
  expect(await deepAudit('<img src="/b.png" alt="An elm">', listed)).toEqual({
    onPage: [],
    onImages: [['alt-file-name'], ['alt-placeholder'], [], []],
  });
});

it('reports a text once, though the page or another listed image has it too', async () => {
  const listed = { '/a.png': 'IMG_0042.jpg', '/a-large.png': ' img_0042.JPG', '/b.png': 'Banner', '/c.png': 'Banner' };
  expect(await deepAudit('<nav><img src="/a.png" alt="IMG_0042.jpg"></nav>', listed)).toEqual({
    onPage: ['alt-file-name'],
    onImages: [[], [], ['alt-placeholder'], []],
  });
});
