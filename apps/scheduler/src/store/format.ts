import type { RedisClient } from '@gotalt/service-kit';
import { KEYS } from './keys';

/** Any change to keys.ts or codec.ts that this release could misread needs a new version, and a migration. */
const FORMAT = '1';

export class UnknownFormatError extends Error {
  override readonly name = 'UnknownFormatError';
}

/** Marks an empty Redis as ours, and refuses data that another release has laid out differently. */
export async function requireKnownFormat(redis: RedisClient): Promise<void> {
  let stored = await redis.get(KEYS.format);
  stored ??= (await redis.set(KEYS.format, FORMAT, 'NX', 'GET')) ?? FORMAT;
  if (stored === FORMAT) return;
  throw new UnknownFormatError(
    `Monitoring's data in Redis has format ${JSON.stringify(stored)}, and this release knows only format ${FORMAT}. ` +
      'Nothing was changed. Run the release that wrote it, or a newer one.',
  );
}
