import type { RedisClient } from '@gotalt/service-kit';
import { GLOBAL_KEYS } from './keys';

/** Any change to keys.ts or codec.ts that this release could misread needs a new version, and a migration. */
export const FORMAT = '2';

export class UnknownFormatError extends Error {
  override readonly name = 'UnknownFormatError';
}

/** Marks an empty Redis as ours, and refuses data that another release has laid out differently. */
export async function requireKnownFormat(redis: RedisClient): Promise<void> {
  let stored = await redis.get(GLOBAL_KEYS.format);
  stored ??= (await redis.set(GLOBAL_KEYS.format, FORMAT, 'NX', 'GET')) ?? FORMAT;
  if (stored === FORMAT) return;
  throw new UnknownFormatError(
    `Monitoring's data in Redis has format ${JSON.stringify(stored)}, and this release runs on format ${FORMAT}. ` +
      'Nothing was changed. An older format is upgraded at the next start. For a newer one, run the release that wrote it.',
  );
}
