import type { RobotsCalls } from '@gotalt/contracts';
import { RobotsCache, type RobotsCacheOptions } from './robots-cache';

export interface RobotsService extends RobotsCalls {
  close(): void;
}

export function createRobotsService(options: RobotsCacheOptions): RobotsService {
  const cache = new RobotsCache(options);
  return {
    async decide({ url, mode, check }, { signal }) {
      // A caller that names no mode gets the stricter one.
      const named = mode === 'ROBOTS_MODE_NAMED';
      const judge = await cache.find({ origin: new URL(url).origin, check, retryUnreached: named, signal });
      return judge.decide(url, named ? 'named' : 'full');
    },

    async getRobots({ url, freshness, check }, { signal }) {
      const { origin } = new URL(url);
      const judge = await (freshness === 'FRESHNESS_KEPT_ONLY'
        ? cache.kept(origin)
        : cache.find({ origin, check, signal, refresh: freshness === 'FRESHNESS_REFRESH' }));
      return { copy: judge?.copy };
    },

    close: () => cache.close(),
  };
}
