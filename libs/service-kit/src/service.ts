import type { Calls } from '@gotalt/contracts';
import type { Watchdog } from '@gotalt/flow-control';
import type { NatsConnection } from '@nats-io/transport-node';
import type { FastifyInstance, FastifyServerOptions } from 'fastify';
import type { Logger } from 'pino';
import type { z } from 'zod';
import type { Finding } from './finding';
import type { GrpcDefinition } from './grpc-client';
import type { RedisClient } from './redis';
import type { CacheRedisSettings, CommonSettings, NatsSettings, RedisSettings } from './settings';

export interface ConnectOptions {
  /** True unless said otherwise: the service is then unready whenever the server is down, or Redis takes no writes. */
  required?: boolean;
}

/** What a service is given to start with. Whatever is opened through it is closed for it. */
export interface Service<Settings> {
  readonly settings: Settings & CommonSettings;
  readonly logger: Logger;
  /** Aborted when the service must take no more work. Work in hand should go on. */
  readonly stopping: AbortSignal;
  /** Work that it finds stuck fails the liveness probe. */
  readonly watchdog: Watchdog;

  /** Waits for NATS. A service that can start without it passes `required: false` and does not await. */
  connectNats(this: { settings: NatsSettings }, options?: ConnectOptions): Promise<NatsConnection>;
  /** Waits for Redis. With `required: false` it does not, and commands fail at once while Redis is down. */
  connectRedis(this: { settings: RedisSettings }, options?: ConnectOptions): Promise<RedisClient>;
  connectCacheRedis(
    this: { settings: RedisSettings & CacheRedisSettings },
    options?: ConnectOptions,
  ): Promise<RedisClient>;
  /** Never waits, and has no say in readiness. */
  connectGrpc<Definition extends GrpcDefinition>(definition: Definition, address: string): Calls<Definition>;

  /** The port opens once the service has started. */
  serveGrpc<Definition extends GrpcDefinition>(definition: Definition, calls: Calls<Definition>): void;
  /** A traced Fastify to add routes to. The port opens once the service has started. */
  serveHttp(options?: FastifyServerOptions): Promise<FastifyInstance>;
  /** Runs a loop that returns once `stopping` is aborted and its work is done. If it throws, the service exits. */
  runInBackground(work: (stopping: AbortSignal) => Promise<void>): void;

  readyWhen(name: string, isMet: () => boolean): void;
  /** Adds to what this replica tells `gotaltbot status`, if it is connected to NATS. */
  report(findings: () => Finding[]): void;
  /** Runs once the work in hand is finished, last registered first. */
  onClose(step: () => unknown): void;
}

export interface ServiceDefinition<Schema extends z.ZodObject> {
  settings: Schema;
  start(service: Service<z.output<Schema>>): Promise<void> | void;
}

/** The default export of an app's service.ts. The service is ready when `start` has returned. */
export function defineService<Schema extends z.ZodObject>(
  settings: Schema,
  start: ServiceDefinition<Schema>['start'],
): ServiceDefinition<Schema> {
  return { settings, start };
}
