import { buffer } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { SECOND_MS } from '@gotalt/crawl-policy';
import type { Answer } from './http/answer';
import { readBody } from './read-body';
import type { ResourceRules } from './resources';

const GLANCE = { maxBytes: 256 * 1024, ms: 2 * SECOND_MS };

/** An answer's body, if it is small, whole and quick. Otherwise nothing, and that is no failure. */
export async function glance(answer: Answer, rules: ResourceRules): Promise<Uint8Array | undefined> {
  const strict = { ...rules, maxBytes: Math.min(rules.maxBytes, GLANCE.maxBytes), usableInPart: undefined };
  const body = buffer(readBody(answer, strict, () => undefined)).catch(() => undefined);
  return Promise.race([body, delay(GLANCE.ms, undefined, { ref: false })]);
}
