import type { RobotsCalls, RobotsCopy } from '@gotalt/contracts';
import { PROMISES, SECOND_MS, siteOf } from '@gotalt/crawl-policy';
import { readRecord } from '@gotalt/messaging';
import type { CachedRobots } from '@gotalt/report/support';
import { withNats } from './with-nats';

const RECORDS_SEARCHED = 10_000;

/** Copies are kept by origin, and a site has several: the usual four, and any other that was asked of late. */
export async function originsOf(url: URL): Promise<string[]> {
  const site = siteOf(url);
  const query = { site, sinceMs: Date.now() - PROMISES.robots.keepMs, limit: RECORDS_SEARCHED };
  // Without NATS only an unusual port is missed, and the hold's part of the answer tells of the outage.
  const recent = await withNats((nats) => readRecord(nats, query)).catch(() => ({ requests: [] }));

  const usual = [site, `www.${site}`].flatMap((host) => [`https://${host}`, `http://${host}`]);
  const typed = [`https://${url.host}`, `http://${url.host}`];
  const addresses = [...usual, ...typed, ...recent.requests.map((request) => request.url)];
  return [...new Set(addresses.flatMap((address) => URL.parse(address)?.origin ?? []))];
}

/** The site is never asked. */
export async function cachedRobots(
  robots: RobotsCalls,
  origins: string[],
  signal: AbortSignal,
): Promise<CachedRobots[]> {
  const answers = await Promise.all(
    origins.map((url) => robots.getRobots({ url, freshness: 'FRESHNESS_KEPT_ONLY', check: undefined }, { signal })),
  );
  return answers.flatMap(({ copy }) => (copy ? summarise(copy) : []));
}

function summarise({ origin, meaning, outcome, readAt, expiresAt, body }: RobotsCopy): CachedRobots {
  return {
    url: `${origin}/robots.txt`,
    meaning,
    httpStatus: outcome?.httpStatus ?? 0,
    problem: outcome?.failure?.message ?? '',
    readAt,
    expiresAt,
    ageSeconds: Math.max(0, Math.floor((Date.now() - Date.parse(readAt ?? '')) / SECOND_MS)),
    text: new TextDecoder().decode(body.subarray(0, PROMISES.robots.maxBytes)),
  };
}
