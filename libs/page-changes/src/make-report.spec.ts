import { EDITION } from '@gotalt/page-audit/editions';
import { finding, read } from '../test/results.spec.helper';
import { turnsOf } from './images/page-memory';
import { share, sharedKeysOf } from './images/site-memory';
import { makeReport } from './make-report';

const URL = 'https://oak.test/a';
const IMAGE = 'https://oak.test/leaf.png';
const [a, b, c] = ['a', 'b', 'c'].map((name) => finding(name));
const blurry = finding('blurry', 'image-tiny');

/** The last report of a run of checks, by its findings' names. */
function after(...results) {
  const finishedAt = '2027-01-04T00:00:00.000Z';
  const report = results.reduce(
    (previous, result) => makeReport({ ...result, finishedAt }, previous).report,
    undefined,
  );
  const names = (list) => list.map(({ finding }) => finding.message);
  const { newFindings, fixedFindings, unconfirmedFindings, summary } = report;
  return { fresh: names(newFindings), fixed: names(fixedFindings), unconfirmed: names(unconfirmedFindings), summary };
}

const cut = (findings) => read(URL, findings, { page: { totals: { rules: [{ rule: 'image-alt', count: 500 }] } } });

function withImage(image, { listed = [IMAGE], total = listed.length } = {}) {
  const page = { imageCandidates: listed.map((url) => ({ url })), totals: { imageCandidates: total } };
  return read(URL, [], { page, images: image ? [{ url: IMAGE, ...image }] : [] });
}

it('calls nothing new in a first report', () => {
  expect(after(read(URL, [a]))).toMatchObject({
    fresh: [],
    summary: 'This is the first report. The page has 1 error.',
  });
});

it('says in words what is new and what was fixed', () => {
  expect(after(read(URL, [a, b]), read(URL, [b, c]))).toMatchObject({
    fresh: ['c'],
    fixed: ['a'],
    summary: 'Since the last good check: 1 new finding (image-alt) and 1 fixed (image-alt). The page has 2 errors.',
  });
});

it('does not call fixed what a page that was cut short may still have', () => {
  const results = [read(URL, [a, b]), read(URL, [a], { page: { cutShort: true } })];
  expect(after(...results)).toMatchObject({ fixed: [], unconfirmed: ['b'] });
  expect(after(...results, read(URL, [a, b]))).toMatchObject({ fresh: [], unconfirmed: [] });
});

it('does not call fixed what fell off a cut list, until a whole list lacks it', () => {
  const other = finding('other', 'link-name');
  const checks = [read(URL, [a, b, other]), cut([b])];
  expect(after(...checks)).toMatchObject({ fixed: ['other'], unconfirmed: ['a'] });
  expect(after(...checks, read(URL, [b]))).toMatchObject({ fixed: ['a'], unconfirmed: [] });
  expect(after(...checks, read(URL, [a, b]))).toMatchObject({ fresh: [], fixed: [] });
});

it('does not call new what a cut list may have hidden', () => {
  expect(after(cut([a]), read(URL, [a, b])).fresh).toEqual([]);
});

it.each([
  ['was inspected again', withImage({}), true],
  ['is gone from the page', withImage(undefined, { listed: [] }), true],
  ['could not be read', withImage({ message: 'The site answered 500.' }), false],
  ['was not among the six', withImage(undefined), false],
  ['may be past the end of a cut list', withImage(undefined, { listed: [], total: 900 }), false],
])("knows whether an image's finding is fixed when the image %s", (_, result, isFixed) => {
  const expected = isFixed ? { fixed: ['blurry'], unconfirmed: [] } : { fixed: [], unconfirmed: ['blurry'] };
  expect(after(withImage({ findings: [blurry] }), result)).toMatchObject(expected);
});

it.each([
  ['now leads to a sign-in page', read(URL, [], { page: { finalUrl: 'https://oak.test/sign-in' } })],
  ['now leads to another site', read(URL, [], { page: { finalUrl: 'https://parked.test/a' } })],
])('compares nothing if the page %s', (_, result) => {
  expect(after(read(URL, [a]), result)).toMatchObject({
    fresh: [],
    fixed: [],
    summary: expect.stringContaining('cannot be compared'),
  });
});

it('still compares after a move to www or to a trailing slash', () => {
  expect(after(read(URL, [a]), read(URL, [], { page: { finalUrl: 'https://www.oak.test/a/' } })).fixed).toEqual(['a']);
});

describe('an image that earlier rules called broken', () => {
  const judged = (number, image) => {
    const edition = { number, readAlikeSince: 1 };
    const result = withImage(image && { status: 'CHECK_STATUS_COMPLETED', httpStatus: 200, edition, ...image });
    return { ...result, pages: [{ ...result.pages[0], edition }] };
  };
  const broken = { findings: [finding('broken', 'image-broken')] };
  const withheld = { status: 'CHECK_STATUS_FAILED', reason: 'withheld', message: 'A challenge.' };
  const NOTHING = { fresh: [], fixed: [], unconfirmed: [] };

  it.each([
    ['is sound', {}],
    ['is behind a challenge', withheld],
    ['is still broken', broken],
  ])('is neither new, fixed nor in doubt if it %s by ours', (_, image) => {
    expect(after(judged(2, broken), judged(EDITION.number, image))).toMatchObject(NOTHING);
  });

  it('has the next turn, once', () => {
    const { report, imageMemory } = makeReport(judged(2, broken), undefined);
    expect(turnsOf(imageMemory, false).waiting).toHaveLength(1);
    const failing = { ...withheld, reason: 'http-error', findings: [finding('down', 'image-unavailable')] };
    expect(
      turnsOf(makeReport(judged(EDITION.number, failing), report, imageMemory).imageMemory, false).waiting,
    ).toEqual([]);
  });

  it("does not spare the site's other pages their own look", () => {
    const sharedBy = (number) => sharedKeysOf(share({ images: [], known: [] }, judged(number, broken), 1000), 2000, 0);
    expect([sharedBy(2).length, sharedBy(EDITION.number).length]).toEqual([0, 1]);
  });
});
