import { runnerSettings } from '@gotalt/check-runner/settings';
import { queueSettings } from '@gotalt/messaging/settings';
import { addressSettings, natsSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';

const count = z.coerce.number().int().positive().max(10_000);

export const settings = z.object({
  ...natsSettings,
  ...addressSettings('fetch-gateway', 'robots-service', 'image-checker'),
  ...queueSettings,
  ...runnerSettings.shape,
  GOTALT_PUBLIC_CONCURRENCY: count.default(128).describe('Public checks that one replica runs at once'),
  GOTALT_MONITORING_CONCURRENCY: count.default(128).describe('Monitoring checks that one replica runs at once'),
  GOTALT_RESEARCH_CONCURRENCY: count.default(16).describe('Research checks that one replica runs at once'),
  GOTALT_SITE_CONCURRENCY: count
    .default(4)
    .describe(
      "How many of a queue's checks on one replica may be of one site. A domain's sites get three times as many together",
    ),
  GOTALT_LARGE_PAGES: count.default(4).describe('Pages over 1 MiB that one replica holds in memory at once'),
  GOTALT_PARSE_THREADS: count.max(64).default(2).describe('Threads that audit pages. Those over 1 MiB get one more'),
  GOTALT_PARSE_HEAP_MIB: count
    .min(64)
    .default(320)
    .describe('Memory for one such thread. A page that needs more is too-large'),
});

export type Settings = z.output<typeof settings>;
