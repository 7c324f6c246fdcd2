import type { AddressInfo } from 'node:net';
import type { Calls } from '@gotalt/contracts';
import type { Watchdog } from '@gotalt/flow-control';
import type { NatsConnection } from '@nats-io/transport-node';
import type { FastifyInstance, FastifyServerOptions } from 'fastify';
import type { Logger } from 'pino';
import type { ConnectionOwner } from './connection-owner';
import type { Finding } from './finding';
import { connectGrpc, type GrpcDefinition } from './grpc-client';
import { createGrpcServer, type GrpcServer } from './grpc-server';
import type { Lifecycle } from './lifecycle';
import type { RedisClient } from './redis';
import type { ConnectOptions, Service } from './service';
import type { CacheRedisSettings, CommonSettings, NatsSettings, RedisSettings } from './settings';
import { CACHE_REDIS, MAIN_REDIS } from './watch-redis';

export interface Host {
  name: string;
  logger: Logger;
  lifecycle: Lifecycle;
  fail: (error: unknown) => void;
}

/** The kit's side of `Service`. The clients for NATS and Redis are loaded only by a service that uses them. */
export class RunningService<Settings> implements Service<Settings> {
  readonly logger: Logger;
  readonly stopping: AbortSignal;
  readonly watchdog: Watchdog;
  private grpc: GrpcServer | undefined;
  private http: FastifyInstance | undefined;

  constructor(
    readonly settings: Settings & CommonSettings,
    private readonly host: Host,
  ) {
    this.logger = host.logger;
    this.stopping = host.lifecycle.stopping;
    this.watchdog = host.lifecycle.watchdog;
  }

  async connectNats(this: RunningService<NatsSettings>, options?: ConnectOptions): Promise<NatsConnection> {
    const { manageNats } = await import('./managed-nats');
    return manageNats(this.settings, this.owner(options));
  }

  async connectRedis(this: RunningService<RedisSettings>, options?: ConnectOptions): Promise<RedisClient> {
    const { manageRedis } = await import('./managed-redis');
    return manageRedis(MAIN_REDIS, this.settings, this.owner(options));
  }

  async connectCacheRedis(
    this: RunningService<RedisSettings & CacheRedisSettings>,
    options?: ConnectOptions,
  ): Promise<RedisClient> {
    const [{ manageRedis }, { cacheRedisOf }] = await Promise.all([import('./managed-redis'), import('./redis')]);
    const role = this.settings.GOTALT_CACHE_REDIS_URL ? CACHE_REDIS : MAIN_REDIS;
    return manageRedis(role, cacheRedisOf(this.settings), this.owner(options));
  }

  connectGrpc<Definition extends GrpcDefinition>(definition: Definition, address: string): Calls<Definition> {
    const { calls, close } = connectGrpc(definition, address, this.settings);
    this.onClose(close);
    return calls;
  }

  serveGrpc<Definition extends GrpcDefinition>(definition: Definition, calls: Calls<Definition>): void {
    this.grpc ??= createGrpcServer(this.settings, this.logger);
    this.grpc.add(definition, calls);
  }

  async serveHttp(options?: FastifyServerOptions): Promise<FastifyInstance> {
    const { createHttpServer } = await import('./http-server');
    return (this.http = createHttpServer(this.logger, options));
  }

  runInBackground(work: (stopping: AbortSignal) => Promise<void>): void {
    const done = work(this.stopping).catch((error: unknown) => {
      const wasTold = this.stopping.aborted && (error as Error | undefined)?.name === 'AbortError';
      if (!wasTold) this.host.fail(error);
    });
    this.host.lifecycle.onDrain(() => done);
  }

  readyWhen(name: string, isMet: () => boolean): void {
    this.host.lifecycle.readyWhen(name, isMet);
  }

  report(findings: () => Finding[]): void {
    this.host.lifecycle.report(findings);
  }

  onClose(step: () => unknown): void {
    this.host.lifecycle.onClose(step);
  }

  /** Opens the service's own port, if it serves anything, and returns its number. */
  async listen(port: number): Promise<number | undefined> {
    const { grpc, http } = this;
    this.host.lifecycle.onDrain(() => Promise.all([grpc?.close(), http?.close()]));
    if (!http) return grpc?.listen(port);
    await http.listen({ host: this.settings.GOTALT_HOST, port });
    return (http.server.address() as AddressInfo).port;
  }

  private owner({ required = true }: ConnectOptions = {}): ConnectionOwner {
    return { ...this.host, required };
  }
}
