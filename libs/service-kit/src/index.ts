// What a service's own code needs. `launch`, `settings`, `services`, `nats`, `redis` and `grpc-client` are imported
// by their own names, so that a program loads only the libraries that it uses.
export type { Logger } from 'pino';
export { isOutage } from './is-outage';
export type { RedisClient } from './redis';
export { defineService, type Service } from './service';
