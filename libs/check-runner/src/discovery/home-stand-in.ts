import type { PageResult } from '@gotalt/contracts';
import { STAND_INS } from '@gotalt/page-audit/stand-ins';
import type { CheckSession } from '../check-session';
import type { Home } from './find-home';

export type HomeStandIn = Pick<PageResult, 'title' | 'condition' | 'stubTarget'>;

/** What the site showed in place of its home page, if anything. That is often why no sitemap is found. */
export async function standInAt(
  session: CheckSession,
  { head, body, outcome }: Home,
): Promise<HomeStandIn | undefined> {
  if (outcome.failure || body.length === 0) return undefined;
  const { services, limit, check } = session;
  const job = { kind: check.kind, url: outcome.finalUrl, contentType: head?.contentType ?? '', body };
  const reading = await limit.excluding(services.readPage(job)).catch((error: unknown) => services.onFault(error));
  if (!reading || !('page' in reading)) return undefined;
  const { title, condition, stubTarget } = reading.page;
  return STAND_INS.has(condition) ? { title, condition, stubTarget } : undefined;
}
