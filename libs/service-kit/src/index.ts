// What a service's own code needs. The other entry points in package.json each load a large library, or none at all.
export type { Logger } from 'pino';
export type { Finding } from './finding';
export { isOutage } from './is-outage';
export { outageLog, type OutageLog } from './outage-log';
export type { RedisClient } from './redis';
export { redisScript, type RedisScript, type ScriptValue } from './redis-script';
export { Routine } from './routine';
export { defineService, type Service } from './service';
