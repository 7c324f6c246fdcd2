import { checked, ended, finding } from '../test/results.spec.helper';
import { countersFor, marketOf } from './market';
import { outcomeOf } from './outcome';

const warning = (rule, more) => finding(rule, { severity: 'SEVERITY_WARNING', ...more });
const place = { selector: 'a > img', line: 7 };
const image = { ...place, url: 'https://a.test/o.png', thumbnail: 'data:image/webp;base64,AA' };
const evidenceOf = (page) => outcomeOf(checked(page)).site.evidence;

describe("a site's evidence", () => {
  it('is the plainest error, not the first or the most frequent', () => {
    const findings = [finding('other'), finding('other'), finding('link-name'), finding('image-alt', { line: 9 })];
    expect(evidenceOf({ findings })).toMatchObject({ finding: { rule: 'image-alt', line: 9 }, occurrences: 1 });
  });

  it('is the most frequent of errors that are equally plain', () => {
    const findings = [finding('rare'), finding('common', { line: 2 }), finding('common', { line: 3 })];
    expect(evidenceOf({ findings })).toMatchObject({ finding: { rule: 'common', line: 2 }, occurrences: 2 });
  });

  it('is an error with a picture, where there is one', () => {
    expect(evidenceOf({ findings: [finding('image-alt'), finding('other', place)], images: [image] })).toMatchObject({
      finding: { rule: 'other' },
      imageUrl: image.url,
      thumbnail: image.thumbnail,
    });
  });

  it('is a warning only if it has a picture and the page has no error', () => {
    const pictured = warning('alt-is-file-name', place);
    expect(evidenceOf({ findings: [pictured], images: [image] }).finding.rule).toBe('alt-is-file-name');
    expect(evidenceOf({ findings: [pictured, finding('other')], images: [image] }).finding.rule).toBe('other');
    expect(evidenceOf({ findings: [warning('vague')], images: [image] })).toBeUndefined();
  });

  it('is a broken image only if that is not decorative', () => {
    const broken = (alt) => ({ images: [{ alt, findings: [finding('image-broken')] }] });
    expect(evidenceOf(broken('An oak')).finding.rule).toBe('image-broken');
    expect(evidenceOf(broken(''))).toBeUndefined();
  });

  it.each([
    ['ended-off-site', { endedOffSite: true }],
    ['empty-shell', { condition: 'PAGE_CONDITION_EMPTY_SHELL' }],
    ['bot-challenge', { condition: 'PAGE_CONDITION_BOT_CHALLENGE' }],
    ['bot-challenge', { condition: 'PAGE_CONDITION_BOT_CHALLENGE', endedOffSite: true }],
  ])('never comes from a page with the caveat %s', (caveat, page) => {
    expect(outcomeOf(checked({ ...page, findings: [finding('image-alt')] }))).toMatchObject({
      site: { caveat, errors: 0, evidence: undefined },
      failedRules: [],
    });
  });
});

describe("the market's figures", () => {
  function marketFrom(results) {
    const counters = {};
    for (const [name, amount] of results.flatMap((result) => Object.entries(countersFor(outcomeOf(result))))) {
      counters[name] = (counters[name] ?? 0) + amount;
    }
    return marketOf(counters);
  }

  it('count a site once for a rule, among the sites that were really seen', () => {
    const market = marketFrom([
      checked({ findings: [finding('image-alt'), finding('image-alt')], totals: { images: 2 } }),
      checked({ findings: [finding('image-alt'), warning('vague')], totals: { images: 2, imagesWithAlt: 1 } }),
      checked({ images: [{ findings: [finding('image-broken')] }], totals: { images: 4, imagesWithAlt: 4 } }),
      checked(),
      checked({ endedOffSite: true, findings: [finding('image-alt')], totals: { images: 50 } }),
      ended('robots-disallowed'),
      ended('dns'),
      ended('dns'),
    ]);
    expect(market).toEqual({
      measured: 4,
      withErrors: 3,
      failedRules: [
        { name: 'image-alt', sites: 2, share: 0.5 },
        { name: 'image-broken', sites: 1, share: 0.25 },
      ],
      warnedRules: [{ name: 'vague', sites: 1, share: 0.25 }],
      altText: { images: 8, imagesWithAlt: 5, share: 0.625, sitesWithAll: 1, sitesWithSome: 1, sitesWithNone: 1 },
      reasons: [
        { name: 'dns', sites: 2, share: 0.25 },
        { name: 'robots-disallowed', sites: 1, share: 0.125 },
      ],
      caveats: [{ name: 'ended-off-site', sites: 1, share: 0.125 }],
    });
  });

  it('are zeros before any site has ended', () => {
    expect(marketFrom([])).toMatchObject({ measured: 0, failedRules: [], altText: { share: 0 } });
  });
});
