import { createHash, randomBytes } from 'node:crypto';
import type { Client } from '@gotalt/client';
import type { CheckResult } from '@gotalt/contracts';
import { DAY_MS, MINUTE_MS, type Kind } from '@gotalt/crawl-policy';
import { GRACE_MS } from '@gotalt/messaging';
import type { RedisClient } from '@gotalt/service-kit';

export interface StartedCheck {
  url: string;
  kind: Kind;
  startedAtMs: number;
}

export type CheckState =
  { state: 'unknown' | 'gone' } | { state: 'running'; check: StartedCheck } | { state: 'ended'; result: CheckResult };

export const LINK_LIFETIME_MS = DAY_MS;
/** A visitor who has waited this long has left, so nothing more is fetched. */
const DEADLINE_MS = 5 * MINUTE_MS;

/**
 * The checks that visitors started here. A link holds a random id, and the request id is a hash of it: so no link
 * leads to another service's result, and a request id seen in a log does not give away the link.
 */
export class VisitorChecks {
  constructor(
    private readonly client: Pick<Client, 'submit' | 'result'>,
    private readonly redis: RedisClient,
  ) {}

  /** Returns the id for its link. */
  async start(url: string, kind: Kind): Promise<string> {
    const id = randomBytes(18).toString('base64url');
    const requestId = requestIdOf(id);
    const check: StartedCheck = { url, kind, startedAtMs: Date.now() };
    await this.redis.set(keyOf(requestId), JSON.stringify(check), 'PX', LINK_LIFETIME_MS);
    await this.client.submit({ requestId, url, kind, deadline: new Date(Date.now() + DEADLINE_MS).toISOString() });
    return id;
  }

  async find(id: string): Promise<CheckState> {
    const requestId = requestIdOf(id);
    const stored = await this.redis.get(keyOf(requestId));
    if (stored === null) return { state: 'unknown' };

    const result = await this.client.result(requestId);
    if (result) return { state: 'ended', result };
    const check = JSON.parse(stored) as StartedCheck;
    return Date.now() - check.startedAtMs > DEADLINE_MS + GRACE_MS ? { state: 'gone' } : { state: 'running', check };
  }
}

function requestIdOf(id: string): string {
  return `web-${createHash('sha256').update(id).digest('hex').slice(0, 32)}`;
}

function keyOf(requestId: string): string {
  return `gotalt:web:check:v1:${requestId}`;
}
