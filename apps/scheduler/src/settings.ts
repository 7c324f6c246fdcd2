import { DAY_MS, HOUR_MS } from '@gotalt/crawl-policy';
import { replicaSettings } from '@gotalt/messaging/settings';
import { natsSettings, redisSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';

const count = z.coerce.number().int().positive();

/** Thirteen months, so that any week can be compared with the same week of the year before. */
export const DEFAULT_HISTORY_MS = 397 * DAY_MS;

export const settings = z.object({
  ...natsSettings,
  ...redisSettings,
  ...replicaSettings,
  GOTALT_MONITORING_IN_FLIGHT: count
    .max(10_000)
    .default(128)
    .describe(
      'Monitoring requests in flight, over all sites and replicas. One account gets two thirds at most. Give every replica the same value',
    ),
  GOTALT_EVENT_RETENTION_MS: count
    .min(HOUR_MS)
    .default(7 * DAY_MS)
    .describe("How long monitoring's events are kept for the services that read them"),
  GOTALT_HISTORY_RETENTION_MS: count
    .min(14 * DAY_MS)
    .default(DEFAULT_HISTORY_MS)
    .describe("How long a site's changes and trend are kept. By default 13 months"),
});

export type Settings = z.output<typeof settings>;
