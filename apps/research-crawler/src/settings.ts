import { natsSettings, redisSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';

export const settings = z.object({
  ...natsSettings,
  ...redisSettings,
  GOTALT_RESEARCH_IN_FLIGHT: z.coerce
    .number()
    .int()
    .positive()
    .max(1000)
    .default(32)
    .describe('Research requests in flight, over all campaigns and replicas. Give every replica the same value'),
});
