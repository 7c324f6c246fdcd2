import { METRICS } from '@gotalt/contracts';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { reportGauge } from '@gotalt/tracing';
import type { Store } from './store/store';

/** Every replica reports the same figures, and none while Redis is down. */
export function reportBacklog({ sites, pages }: Store): void {
  reportGauge(METRICS.pausedSites, () => sites.countPaused());
  reportGauge(METRICS.overduePages, () => pages.countOverdue());
  reportGauge(METRICS.lateness, async () => (await pages.latenessMs()) / SECOND_MS);
  reportGauge(METRICS.turnWait, async () => (await sites.longestWaitMs()) / SECOND_MS);
}
