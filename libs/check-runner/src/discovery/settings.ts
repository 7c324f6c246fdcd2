import { MAX_SITEMAP_BYTES } from '@gotalt/sitemap/read-sitemap';
import { z } from 'zod';

const limit = z.coerce.number().int().positive();

export const discoverySettings = z.object({
  GOTALT_SITEMAP_MAX_FILES: limit.max(1000).default(50).describe('Sitemap files that one discovery asks for'),
  // The gateway has the same setting, but cannot count gzip that is part of the file.
  GOTALT_SITEMAP_MAX_BYTES: limit.default(MAX_SITEMAP_BYTES).describe('Size of a sitemap file, decompressed'),
});

export type DiscoverySettings = z.output<typeof discoverySettings>;
