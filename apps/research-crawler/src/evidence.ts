import type { Evidence, Finding, ImageResult, PageResult } from '@gotalt/contracts';

/** Errors that a site's owner understands at once, the plainest first. Any other rule comes after them. */
const TELLING_RULES = [
  'image-alt',
  'image-broken',
  'link-name',
  'button-name',
  'field-name',
  'page-title',
  'viewport-zoom',
  'page-language',
];

/**
 * The error to show a prospect: one that comes with a picture, else the plainest, else the most frequent.
 * A page with no error may still offer a warning that comes with a picture, such as a file name for alt text.
 */
export function mostTelling(page: PageResult, images: ImageResult[]): Evidence | undefined {
  // A fault in the file of a decorative image keeps nobody from anything.
  const informative = images.filter(({ alt }) => alt?.trim() !== '');
  const imageFindings = informative.flatMap((image) => image.findings);
  const evidenceFor = (finding: Finding, image: ImageResult | undefined): Evidence => {
    const alike = ({ rule, severity }: Pick<Finding, 'rule' | 'severity'>): boolean =>
      rule === finding.rule && severity === finding.severity;
    return {
      finding,
      occurrences: (page.totals?.rules.find(alike)?.count ?? 0) + imageFindings.filter(alike).length,
      imageUrl: image?.url ?? '',
      thumbnail: image?.thumbnail ?? '',
    };
  };
  const imageAt = ({ selector, line }: Finding): ImageResult | undefined =>
    images.find((image) => selector !== '' && image.selector === selector && image.line === line);

  const candidates = [
    ...page.findings.map((finding) => evidenceFor(finding, imageAt(finding))),
    ...informative.flatMap((image) => image.findings.map((finding) => evidenceFor(finding, image))),
  ].sort(
    (one, other) =>
      Number(!one.thumbnail) - Number(!other.thumbnail) ||
      rank(one) - rank(other) ||
      other.occurrences - one.occurrences,
  );

  return (
    candidates.find(({ finding }) => finding?.severity === 'SEVERITY_ERROR') ??
    candidates.find(({ finding, thumbnail }) => finding?.severity === 'SEVERITY_WARNING' && thumbnail !== '')
  );
}

function rank({ finding }: Evidence): number {
  const index = TELLING_RULES.indexOf(finding?.rule ?? '');
  return index === -1 ? TELLING_RULES.length : index;
}
