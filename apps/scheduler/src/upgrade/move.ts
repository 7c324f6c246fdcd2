// Moves data of format 1 into the store. Each piece is deleted only once it has been stored, and storing it again
// changes nothing, so the move can stop anywhere and be run again. Redis never holds much more than one copy.
import type { MonitorEvent } from '@gotalt/contracts';
import { redisScript, type RedisClient } from '@gotalt/service-kit';
import { addPages, type NewPage } from '../changes/add-pages';
import { finishAll } from '../finish-all';
import { pageAt, type Watch } from '../page-ref';
import { decodeReport, decodeState } from '../store/codec';
import { GLOBAL_KEYS, siteKeys, unpair } from '../store/keys';
import { REPORTS_AT_ONCE } from '../store/pages';
import { scored } from '../store/scan';
import type { Store } from '../store/store';
import { oldSiteKeys, oldWatchKeys, OWNED, PREFIX, setAside, SHARED } from './format-1';
import { withImageCounts } from './image-counts';
import scanNodeSource from './scan-node.lua';

const scanNode = redisScript<[cursor: string, keys: string[]]>(scanNodeSource);

const SITES_AT_ONCE = 16;
const ENTRIES_AT_ONCE = 500;

export interface Move {
  redis: RedisClient;
  store: Store;
  /** Told how many pages the next step moves. It throws to stop the move. */
  beforeStep: (pages: number) => Promise<void>;
}

export async function moveEverything(move: Move): Promise<void> {
  const { redis, store } = move;
  await drain(move, setAside('turns'), SITES_AT_ONCE, (site) => moveSite(move, site));
  await drain(move, setAside('throttles'), ENTRIES_AT_ONCE, async (member, countedAt) => {
    await redis.zadd(siteKeys(unpair(member)[0]).throttles, countedAt, member);
  });
  await drain(move, setAside('extra-checks'), ENTRIES_AT_ONCE, (member, askedAt) => {
    const [site, account] = unpair(member);
    return store.extraChecks.restore({ site, account, askedAt });
  });
  await moveEvents(move);
  await deleteTheRest(move);
}

async function drain(
  { redis, beforeStep }: Move,
  key: string,
  atOnce: number,
  moveOne: (member: string, score: number) => Promise<void>,
): Promise<void> {
  for (;;) {
    await beforeStep(0);
    const some = scored(await redis.zrange(key, 0, String(atOnce - 1), 'WITHSCORES'));
    if (some.length === 0) return;
    await finishAll(some, ({ member, score }) => moveOne(member, score));
    await redis.zrem(key, ...some.map(({ member }) => member));
  }
}

async function moveSite(move: Move, site: string): Promise<void> {
  const { redis, store } = move;
  const keys = oldSiteKeys(site);
  const {
    notBefore = 0,
    throttles = 0,
    requestId,
    account,
    pageId,
    claimedAt,
    again,
  } = await redis.hgetall(keys.pacing);
  const pausedUntil = Number(await redis.zscore(setAside('pauses'), site));
  await store.sites.slowTo({ site, notBefore: Number(notBefore), pausedUntil, throttlesInARow: Number(throttles) });
  for (const each of await redis.zrange(keys.accounts, 0, '-1')) await movePages(move, { site, account: each });

  if (!requestId || !account || !pageId) return;
  const page = { site, account, id: pageId };
  await store.leases.adopt({ site, requestId, claimedAt: Number(claimedAt), page, resumes: false });
  if (again === undefined) return;
  await store.watches.change(page, (change) => {
    if (change.record) change.checkAgain(requestId, Number(again));
  });
}

async function movePages({ redis, store, beforeStep }: Move, watch: Watch): Promise<void> {
  const keys = oldWatchKeys(watch);
  for (;;) {
    const due = scored(await redis.zrange(keys.due, 0, String(REPORTS_AT_ONCE - 1), 'WITHSCORES'));
    if (due.length === 0) return;
    const ids = due.map(({ member }) => member);
    const [states, reports] = await Promise.all([
      redis.hmgetBuffer(keys.states, ...ids),
      redis.hmgetBuffer(keys.reports, ...ids),
    ]);
    const pages = due.flatMap(({ score: dueAt }, at): NewPage[] => {
      if (!states[at]) return [];
      const [state, report] = [decodeState(states[at]), decodeReport(reports[at])];
      const page = withImageCounts(state.page, report);
      return [{ ref: pageAt(watch.account, new URL(page.url)), state: { ...state, page }, dueAt, report }];
    });
    await beforeStep(pages.length);
    await addPages(store, pages);
    await Promise.all([
      redis.hdel(keys.states, ...ids),
      redis.hdel(keys.reports, ...ids),
      redis.zrem(keys.due, ...ids),
    ]);
  }
}

/** One may be moved twice. Its readers know it by its id. */
async function moveEvents({ redis, beforeStep }: Move): Promise<void> {
  for (;;) {
    await beforeStep(0);
    const events = await redis.lrange(setAside('outbox'), 0, ENTRIES_AT_ONCE - 1);
    if (events.length === 0) return;
    await finishAll(events, async (json) => {
      const { pageChanged, sitePaused } = JSON.parse(json) as MonitorEvent;
      await redis.rpush(siteKeys((pageChanged?.page ?? sitePaused)?.site ?? '').outbox, json);
    });
    await redis.ltrim(setAside('outbox'), events.length, -1);
  }
}

/** Indexes, sites' pacing, and whatever a script of an old replica wrote before it failed. */
async function deleteTheRest({ redis, beforeStep }: Move): Promise<void> {
  let cursor = '0';
  do {
    await beforeStep(0);
    const [next, keys] = await scanNode(redis, [GLOBAL_KEYS.format], [cursor, `${PREFIX}:*`]);
    const old = keys.filter((key) => OWNED.some((beginning) => key.startsWith(beginning)));
    if (old.length > 0) await redis.unlink(old);
    cursor = next;
  } while (cursor !== '0');
  await redis.unlink(SHARED.map(setAside));
}
