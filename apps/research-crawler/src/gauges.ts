import { METRICS, type Campaign } from '@gotalt/contracts';
import { reportGauge } from '@gotalt/tracing';
import type { Store } from './store/store';

/** Bounds the work of a scrape. */
const MOST_CAMPAIGNS = 1000;

/** Every replica reports the same figures, and none while Redis is down. */
export function reportCampaigns({ campaigns }: Store): void {
  const running = async (): Promise<Campaign[]> =>
    (await campaigns.active(MOST_CAMPAIGNS)).filter(({ state }) => state === 'CAMPAIGN_STATE_RUNNING');
  reportGauge(METRICS.campaigns, async () => (await running()).length);
  reportGauge(METRICS.sitesLeft, async () =>
    (await running()).reduce(
      (left, { sites, checked, blocked, failed }) => left + sites - checked - blocked - failed,
      0,
    ),
  );
}
