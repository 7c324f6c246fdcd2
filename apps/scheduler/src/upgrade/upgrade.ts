import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { redisScript, type Logger, type RedisClient } from '@gotalt/service-kit';
import { FORMAT } from '../store/format';
import { GLOBAL_KEYS } from '../store/keys';
import type { Store } from '../store/store';
import fenceSource from './fence.lua';
import { PREFIX, setAside, SHARED } from './format-1';
import lockSource from './lock.lua';
import { moveEverything } from './move';

const fence = redisScript<string | null>(fenceSource);
const lock = redisScript<0 | 1>(lockSource);

/** So that no old replica is left to answer callers from half of the data. */
const OLD_REPLICAS_END_MS = 2 * SECOND_MS;
const LOCK_MS = 5 * SECOND_MS;
const LOG_EVERY_MS = 10 * SECOND_MS;

export interface Upgrading {
  redis: RedisClient;
  store: Store;
  logger: Pick<Logger, 'info'>;
  wait?: (ms: number) => Promise<unknown>;
}

/**
 * Returns once no data of format 1 is left. One replica moves it while the others wait. If that one is killed, or
 * this throws, the next to take the lock carries on.
 */
export async function upgrade({ redis, store, logger, wait = delay }: Upgrading): Promise<void> {
  const { format, upgradeBegan, upgradeLock } = GLOBAL_KEYS;
  const shared = SHARED.flatMap((name) => [`${PREFIX}:${name}`, setAside(name)]);
  if ((await fence(redis, [format, upgradeBegan, ...shared], [FORMAT, store.now()])) !== FORMAT) return;
  if (!(await redis.exists(upgradeBegan))) return;

  logger.info(`Monitoring's data is being upgraded to format ${FORMAT}. This replica is ready once that is done`);
  await wait(OLD_REPLICAS_END_MS);
  const name = randomUUID();
  const hasLock = async (): Promise<boolean> => (await lock(redis, [upgradeLock], [name, LOCK_MS])) === 1;
  while (!(await hasLock())) {
    await wait(SECOND_MS / 4);
    if (!(await redis.exists(upgradeBegan))) return;
  }

  let [pagesMoved, loggedAt] = [0, store.now()];
  await moveEverything({
    redis,
    store,
    async beforeStep(pages) {
      if (!(await hasLock())) throw new Error('This replica stalled, and another has taken over the upgrade.');
      pagesMoved += pages;
      if (store.now() < loggedAt + LOG_EVERY_MS) return;
      loggedAt = store.now();
      logger.info({ pagesMoved, sitesLeft: await redis.zcard(setAside('turns')) }, 'The upgrade goes on');
    },
  });
  await redis.del(upgradeBegan, upgradeLock);
  logger.info({ pagesMoved }, `Monitoring's data has format ${FORMAT}`);
}
