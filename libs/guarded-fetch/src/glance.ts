import { buffer } from 'node:stream/consumers';
import { SECOND_MS } from '@gotalt/crawl-policy';
import type { Answer } from './http/answer';
import { readBody } from './read-body';
import type { ResourceRules } from './resources';

const GLANCE = { maxBytes: 256 * 1024, ms: 2 * SECOND_MS };

/** An answer's body, if it is small, whole and quick. Otherwise nothing, and that is no failure. */
export async function glance(answer: Answer, rules: ResourceRules): Promise<Uint8Array | undefined> {
  const strict = { ...rules, maxBytes: Math.min(rules.maxBytes, GLANCE.maxBytes), usableInPart: false };
  let timer: NodeJS.Timeout | undefined;
  const tooSlow = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, GLANCE.ms)));
  const body = buffer(readBody(answer, strict, () => undefined)).catch(() => undefined);
  return Promise.race([body, tooSlow]).finally(() => clearTimeout(timer));
}
