import type { PageResult } from '@gotalt/contracts';
import { streamedJson } from '../streamed';
import { sizeOf, type BaselineChanges, type SiteAudit } from './site-audit';

const MAX_LISTED = 1000;

/** The CheckResult, with a page on each line. `level` lets a later run know what this one did not look for. */
export function auditJson(
  { result, changes }: SiteAudit,
  pages: Iterable<PageResult>,
  level: string | undefined,
): AsyncIterable<string> {
  return streamedJson({ ...result, level, changes: changes && changesJson(changes) }, 'pages', pages, (page) => [page]);
}

function changesJson({ added, newlyDetected, fixed, known, pagesAdded, pagesGone }: BaselineChanges): object {
  return {
    totals: {
      new: sizeOf(added),
      newlyDetected: sizeOf(newlyDetected),
      fixed: sizeOf(fixed),
      known: sizeOf(known),
      pagesAdded,
      pagesGone,
    },
    newIssues: added.top(MAX_LISTED),
    newlyDetectedIssues: newlyDetected.top(MAX_LISTED),
    fixedIssues: fixed.top(MAX_LISTED),
  };
}
