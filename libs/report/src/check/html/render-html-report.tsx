import type { CheckResult } from '@gotalt/contracts';
import { titleOf } from '../wording';
import { renderStandalonePage } from '../../html/page-frame';
import { Report } from './report';

/** The report as one self-contained HTML file. */
export function renderHtmlReport(result: CheckResult): string {
  const title = [titleOf(result), result.url, 'GotAltBot'].filter(Boolean).join(' · ');
  return renderStandalonePage({ title, body: <Report result={result} /> });
}
