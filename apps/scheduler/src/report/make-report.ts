import { PageReport, type CheckResult, type TrackedFinding } from '@gotalt/contracts';
import { siteOf } from '@gotalt/crawl-policy';
import { stableAddress } from '@gotalt/page-audit/fingerprint';
import { summarise } from '@gotalt/report/monitoring';

/** Without a limit, a page whose lists are always cut would gather these for ever. */
const MAX_UNCONFIRMED = 1000;

/** Compares a good check with the last. A finding is fixed only if this check would have seen it. */
export function makeReport(result: CheckResult, previous: PageReport | undefined): PageReport {
  const report = { ...PageReport.create(), result: withoutBulk(result) };
  const found = findingsOf(result);
  const earlier = previous?.result;
  const known = earlier ? [...findingsOf(earlier), ...previous.unconfirmedFindings] : [];

  if (earlier && placeOf(earlier) === placeOf(result) && haveOneVersion(known, found)) {
    const wereCut = cutRules(earlier);
    const wouldHaveSeen = sightOf(result);
    const missing = without(known, found);
    report.comparedWith = earlier.finishedAt;
    report.newFindings = without(found, known).filter(({ finding }) => !wereCut.has(finding?.rule));
    report.fixedFindings = missing.filter(wouldHaveSeen);
    report.unconfirmedFindings = missing.filter((tracked) => !wouldHaveSeen(tracked)).slice(0, MAX_UNCONFIRMED);
  }
  return { ...report, summary: summarise(report, earlier !== undefined) };
}

function withoutBulk(result: CheckResult): CheckResult {
  return {
    ...result,
    labels: {},
    pages: result.pages.map((page) => ({ ...page, imageCandidates: [] })),
    images: result.images.map((image) => ({ ...image, thumbnail: '' })),
  };
}

function findingsOf({ pages, images }: CheckResult): TrackedFinding[] {
  return [
    ...pages.flatMap(({ findings }) => findings.map((finding) => ({ finding, imageUrl: '' }))),
    ...images.flatMap(({ findings, url }) => findings.map((finding) => ({ finding, imageUrl: url }))),
  ];
}

function without(findings: TrackedFinding[], others: TrackedFinding[]): TrackedFinding[] {
  const fingerprints = new Set(others.map(({ finding }) => finding?.fingerprint));
  return findings.filter(({ finding }) => !fingerprints.has(finding?.fingerprint));
}

/** A page that now redirects to a sign-in form or a parked domain has not had its findings fixed. */
function placeOf({ url, pages: [page] }: CheckResult): string {
  const final = new URL(page?.finalUrl || url);
  return siteOf(final) + final.pathname.replace(/\/$/, '');
}

/** Fingerprints of two versions never match, which would read as everything fixed and everything new. */
function haveOneVersion(...lists: TrackedFinding[][]): boolean {
  return new Set(lists.flat().map(({ finding }) => finding?.fingerprint.split(':')[0])).size <= 1;
}

/** The rules that found more on the page than its list holds. */
function cutRules({ pages: [page] }: CheckResult): Set<string | undefined> {
  const unlisted = new Map<string, number>();
  for (const { rule, count } of page?.totals?.rules ?? []) unlisted.set(rule, (unlisted.get(rule) ?? 0) + count);
  for (const { rule } of page?.findings ?? []) unlisted.set(rule, (unlisted.get(rule) ?? 0) - 1);
  return new Set([...unlisted].filter(([, count]) => count > 0).map(([rule]) => rule));
}

/** Whether a check would have reported a finding, had it still been there. */
function sightOf(result: CheckResult): (tracked: TrackedFinding) => boolean {
  const { images, pages, truncated } = result;
  const { imageCandidates = [], totals, cutShort } = pages[0] ?? {};
  if (cutShort) return () => false;
  const cut = cutRules(result);
  const onPage = new Set(imageCandidates.map(({ url }) => stableAddress(url)));
  // Candidates leave out data: images, but their total counts them.
  const inline = images.filter(({ url }) => url.startsWith('data:')).length;
  const knowsEveryImage = !truncated && imageCandidates.length + inline >= (totals?.imageCandidates ?? 0);

  return ({ finding, imageUrl }) => {
    if (imageUrl === '') return !cut.has(finding?.rule);
    const address = stableAddress(imageUrl);
    const tried = images.filter(({ url }) => stableAddress(url) === address);
    // A message says why an image was not read, or not inspected.
    if (tried.length > 0) return tried.every(({ message }) => message === '');
    return knowsEveryImage && !onPage.has(address);
  };
}
