import { signingSettings } from '@gotalt/bot-auth/settings';
import { addressSettings, natsSettings, redisSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';

const perMinute = z.coerce.number().int().positive();
const block = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
const blocks = z
  .string()
  .transform((list) => list.split(',').map((entry) => entry.trim()))
  .refine(
    (entries) => entries.every((entry) => block.safeParse(entry).success && !entry.endsWith('/0')),
    'must be IP addresses or CIDR blocks other than /0, separated by commas',
  )
  .optional();

export const settings = z.object({
  ...natsSettings,
  ...redisSettings,
  ...addressSettings('robots-service'),
  ...signingSettings.shape,
  GOTALT_EGRESS_ADDRESSES: blocks.describe(
    'The addresses or CIDR blocks that sites see our requests come from, comma-separated. `/bot` lists them.',
  ),
  GOTALT_WEB_TRUSTED_PROXIES: blocks.describe(
    'The proxies whose `X-Forwarded-For` names the client, as addresses or CIDR blocks. None by default.',
  ),
  GOTALT_WEB_CHECKS_PER_MINUTE: perMinute.default(10).describe('How many checks one client may start in a minute.'),
  GOTALT_WEB_FETCHES_PER_MINUTE: perMinute
    .default(20)
    .describe('How many live robots.txt files one client may ask for in a minute.'),
  GOTALT_WEB_REFRESHES_PER_MINUTE: perMinute
    .default(3)
    .describe('How many of those may be refreshes, which pass over the kept copy.'),
  GOTALT_WEB_READS_PER_MINUTE: perMinute
    .default(600)
    .describe("How many times in a minute one client may ask for a check's progress or report."),
});

export type Settings = z.output<typeof settings>;
