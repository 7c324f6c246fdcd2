import { ResearchSite, type CheckResult, type Severity } from '@gotalt/contracts';
import { caveatOf } from '@gotalt/report/caveats';
import { mostTelling } from './evidence';
import { failedUnasked } from './unasked';

/** All that a campaign keeps of a result. */
export interface SiteOutcome {
  /** Without its name and row, which are stored apart. */
  site: ResearchSite;
  failedRules: string[];
  warnedRules: string[];
}

export function hasOutcome({ status }: ResearchSite): boolean {
  return status !== 'CHECK_STATUS_UNSPECIFIED';
}

export function outcomeOf(result: CheckResult): SiteOutcome {
  const { requestId, status, reason, message, finishedAt, images } = result;
  const [page] = result.pages;
  const site = ResearchSite.create({
    requestId,
    status,
    reason,
    message,
    endedAt: finishedAt,
    finalUrl: page?.finalUrl,
    unasked: status === 'CHECK_STATUS_FAILED' ? failedUnasked(result) : undefined,
  });
  if (status === 'CHECK_STATUS_COMPLETED' && page) site.caveat = caveatOf(page)?.reason ?? '';
  if (status !== 'CHECK_STATUS_COMPLETED' || !page || site.caveat !== '')
    return { site, failedRules: [], warnedRules: [] };

  // A page's totals hold even where its list of findings was cut.
  const counts = [
    ...(page.totals?.rules ?? []),
    ...images.flatMap((image) => image.findings).map(({ rule, severity }) => ({ rule, severity, count: 1 })),
  ];
  const at = (severity: Severity): typeof counts => counts.filter((count) => count.severity === severity);
  const total = (severity: Severity): number => at(severity).reduce((sum, { count }) => sum + count, 0);
  const rules = (severity: Severity): string[] => [...new Set(at(severity).map(({ rule }) => rule))];
  return {
    site: {
      ...site,
      errors: total('SEVERITY_ERROR'),
      warnings: total('SEVERITY_WARNING'),
      images: page.totals?.images ?? 0,
      imagesWithAlt: page.totals?.imagesWithAlt ?? 0,
      evidence: mostTelling(page, images),
    },
    failedRules: rules('SEVERITY_ERROR'),
    warnedRules: rules('SEVERITY_WARNING'),
  };
}
