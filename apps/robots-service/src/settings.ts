import { addressSettings, cacheRedisSettings, redisSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';

export const settings = z.object({ ...redisSettings, ...cacheRedisSettings, ...addressSettings('fetch-gateway') });
