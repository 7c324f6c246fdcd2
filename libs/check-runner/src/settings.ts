import { z } from 'zod';
import { discoverySettings } from './discovery/settings';

export const runnerSettings = z.object({
  ...discoverySettings.shape,
  GOTALT_CHECK_TIMEOUT_MS: z.coerce
    .number()
    .int()
    .positive()
    .default(90_000)
    .describe('Time for a whole check, after which it returns what it has. Our own outages do not count'),
});

export type RunnerSettings = z.output<typeof runnerSettings>;
