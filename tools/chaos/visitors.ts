import type { CheckKind, CheckResult, NewCheck } from '@gotalt/client';
import { QUEUES, resultSubject } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { CheckQueue } from '@gotalt/messaging';
import { waitFor } from '@gotalt/testing';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect, type NatsConnection } from '@nats-io/transport-node';
import { atRate, flatOut } from '../load/drive';
import { choose, type Plan } from './plan';
import type { Stage } from './stage';
import { printBreaches } from './verdict';
import type { Character } from './world';

const PATIENCE = { timeoutMs: 5 * MINUTE_MS, intervalMs: 250 };

/** New sites keep coming, so that faults also meet the reading of robots.txt. */
const CHECKS_A_SITE = 12;

interface VisitorCheck extends Pick<NewCheck, 'images'> {
  kind: CheckKind;
  site: Character;
  path?: string;
  /** How its result must read. */
  right: string;
}

const SCANNED = 'pages: read, read, robots-disallowed, read';
const VISITOR_CHECKS: VisitorCheck[] = [
  { kind: 'CHECK_KIND_FREE_SCAN', site: 'open', right: SCANNED },
  { kind: 'CHECK_KIND_FREE_SCAN', site: 'named', right: SCANNED },
  { kind: 'CHECK_KIND_FREE_SCAN', site: 'closed', right: 'pages: robots-disallowed' },
  {
    kind: 'CHECK_KIND_DEEP_AUDIT',
    site: 'named',
    images: [
      { url: '/private/map.svg', alt: 'A map' },
      { url: 'oak.svg', alt: 'An oak' },
    ],
    right: `${SCANNED}; images: robots-disallowed, read`,
  },
  { kind: 'CHECK_KIND_ALT_TEXT', site: 'open', right: 'pages: read; images: read, read' },
  { kind: 'CHECK_KIND_HEADINGS', site: 'named', path: '/private/notes', right: 'pages: robots-disallowed' },
  { kind: 'CHECK_KIND_HEADINGS', site: 'open', path: '/gone', right: 'pages: http-error' },
  { kind: 'CHECK_KIND_LINK_TEXT', site: 'open', right: 'pages: read' },
  { kind: 'CHECK_KIND_SITEMAP_DISCOVERY', site: 'open', right: 'pages: read; listed: allowed, blocked' },
  { kind: 'CHECK_KIND_RESEARCH', site: 'open', right: 'invalid-request' },
];

/** Sends mixed public checks at a steady rate, waits for their results, and judges them. */
export async function visit(
  stage: Stage,
  plan: Plan,
  { checks, overMs }: { checks: number; overMs: number },
): Promise<void> {
  const checkAt = (index: number): VisitorCheck => choose(VISITOR_CHECKS, plan, `check ${index}`);
  const servers = stage.system.env.GOTALT_NATS_URL?.split(',');
  const nats = await connect({ servers, maxReconnectAttempts: -1, reconnectTimeWait: 500, pingInterval: 5000 });
  const queue = new CheckQueue(nats, 'public');
  try {
    await atRate(checks, (1000 * checks) / overMs, (index) => {
      const { kind, site, images, path = `/check-${index}/` } = checkAt(index);
      const url = stage.world.url(path, `${site}-${Math.floor(index / CHECKS_A_SITE)}.test`);
      // As callers are told to: with no answer, send the same id again.
      return waitFor(() => queue.submit({ requestId: `check-${index}`, kind, url, images }).then(() => true), PATIENCE);
    });
    await waitFor(async () => (await queue.state()).depth === 0, PATIENCE).catch(() => undefined);

    const stored = await waitFor(() => countResults(nats), PATIENCE);
    const counts = Array.from({ length: checks }, (_, index) => stored[resultSubject('public', `check-${index}`)] ?? 0);
    printBreaches(
      `each of ${checks} accepted requests has exactly one stored result`,
      counts.flatMap((count, index) => (count === 1 ? [] : `check-${index} has ${count}`)),
    );
    const wrong = await flatOut(checks, 16, async (index) => {
      if (counts[index] === 0) return [];
      const result = await waitFor(() => queue.storedResult(`check-${index}`), PATIENCE);
      const [actual, right] = [summarise(result), checkAt(index).right];
      return actual === right ? [] : `check-${index} says "${actual}" for "${right}". ${result.message}`;
    });
    printBreaches('every result is the one that a calm system gives', wrong.flat());
  } finally {
    await nats.close();
  }
}

async function countResults(nats: NatsConnection): Promise<Record<string, number>> {
  const { streams } = await jetstreamManager(nats);
  const { state } = await streams.info(QUEUES.public.resultStream, { subjects_filter: resultSubject('public', '*') });
  return state.subjects ?? {};
}

function summarise({ reason, pages, images, discovery }: CheckResult): string {
  const parts = {
    pages: pages.map((page) => page.reason || 'read'),
    images: images.map((image) => image.reason || 'read'),
    listed:
      discovery?.pages.map(({ blocked, robotsUnknown }) =>
        robotsUnknown ? 'unknown' : blocked ? 'blocked' : 'allowed',
      ) ?? [],
  };
  const said = Object.entries(parts).filter(([, words]) => words.length > 0);
  return said.map(([part, words]) => `${part}: ${words.join(', ')}`).join('; ') || reason;
}
