import { signingSettings } from '@gotalt/bot-auth/settings';
import { DAY_MS, SECOND_MS } from '@gotalt/crawl-policy';
import { gatewaySettings } from '@gotalt/guarded-fetch/settings';
import { replicaSettings } from '@gotalt/messaging/settings';
import { addressSettings, natsSettings, redisSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';

const MEBIBYTE = 1024 * 1024;

const atLeast = (least: number): z.ZodCoercedNumber => z.coerce.number().int().min(least);

export const settings = z.object({
  ...gatewaySettings.shape,
  ...signingSettings.shape,
  ...addressSettings('robots-service'),
  ...natsSettings,
  ...redisSettings,
  GOTALT_REDIS_URL: redisSettings.GOTALT_REDIS_URL.unwrap()
    .optional()
    .describe('The Redis that keeps the second copy of holds and pauses. Here it has no default'),
  ...replicaSettings,
  GOTALT_RECORD_RETENTION_MS: atLeast(SECOND_MS)
    .default(30 * DAY_MS)
    .describe('How long the record of a request is kept'),
  GOTALT_RECORD_MAX_BYTES: atLeast(MEBIBYTE)
    .default(1024 * MEBIBYTE)
    .describe('Size at which the request record drops its oldest entries. NATS reserves this much disk'),
  GOTALT_HOLDS_MAX_AGE_MS: atLeast(2 * SECOND_MS)
    .default(15 * SECOND_MS)
    .describe('How long a gateway that cannot read the holds from NATS goes on sending by those it last read'),
});

export type Settings = z.output<typeof settings>;
