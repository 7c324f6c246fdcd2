import type { ImageResult, PageImage, PageResult } from '@gotalt/contracts';
import { judgeListedAlt } from '@gotalt/page-audit/listed-alt';

/**
 * Adds to each result what is wrong with the alt text that the request listed for it, unless the page or an earlier
 * image has that finding. The results are of the first of the listed images, in their order.
 */
export function judgeListedAlts(results: ImageResult[], listed: PageImage[], page: PageResult): ImageResult[] {
  const reported = new Set(page.findings.map(({ fingerprint }) => fingerprint));
  return results.map((result, at) => {
    const finding = listed[at] && judgeListedAlt(listed[at]);
    if (!finding || reported.has(finding.fingerprint)) return result;
    reported.add(finding.fingerprint);
    return { ...result, findings: [...result.findings, finding] };
  });
}
