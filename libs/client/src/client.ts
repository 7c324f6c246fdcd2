import { randomUUID } from 'node:crypto';
import {
  MonitorServiceDefinition,
  ResearchServiceDefinition,
  type CheckKind,
  type CheckResult,
  type ImageReference,
} from '@gotalt/contracts';
import { TimeLimit } from '@gotalt/flow-control';
import { CheckQueue, DEFAULT_DEADLINE_MS, GRACE_MS, Stops } from '@gotalt/messaging';
import { connectGrpc } from '@gotalt/service-kit/grpc-client';
import { connectNats } from '@gotalt/service-kit/nats';
import { addressSettings, grpcSettings, natsSettings, readSettings } from '@gotalt/service-kit/settings';
import type { NatsConnection } from '@nats-io/transport-node';
import { z } from 'zod';
import { ClientError } from './errors';
import { readEvents, type EventHandler, type EventOptions } from './events';
import { monitoringClient, type MonitoringClient } from './monitoring';
import { operatorClient, type OperatorClient } from './operator';
import { researchClient, type ResearchClient } from './research';
import { translateGrpcErrors, translateQueueError } from './translate-errors';

const clientSettings = z.object({
  ...natsSettings,
  ...grpcSettings,
  ...addressSettings('scheduler', 'research-crawler'),
});

/** A CheckRequest, with what can be left out. */
export interface NewCheck {
  kind: CheckKind;
  url: string;
  /** A random one by default. */
  requestId?: string;
  images?: ImageReference[];
  labels?: Record<string, string>;
  /** An RFC 3339 time. */
  deadline?: string;
}

export interface WaitOptions {
  signal?: AbortSignal;
}

export interface Client extends OperatorClient {
  /** Asks for a check and waits for its result. A site's refusal or failure is a result, not an error. */
  check(request: NewCheck, options?: WaitOptions): Promise<CheckResult>;
  /** Asks for a check, and returns its request id once it has been accepted. */
  submit(request: NewCheck): Promise<string>;
  /** The stored result, if there is one. */
  result(requestId: string): Promise<CheckResult | undefined>;
  /** Waits for the result of a request that was submitted earlier, until the signal says otherwise. */
  waitForResult(requestId: string, options?: WaitOptions): Promise<CheckResult>;
  /** Accounts' monitored pages. */
  monitoring: MonitoringClient;
  /** Hands monitoring's events to `handler`, through outages, until the signal or `close` ends it. */
  consumeEvents(options: EventOptions, handler: EventHandler): Promise<void>;
  /** Research campaigns. */
  research: ResearchClient;
  close(): Promise<void>;
}

/** `env` holds the same variables as the services read, such as `GOTALT_NATS_URL`. Connections open on first use. */
export function createClient(env: Record<string, string | undefined> = process.env): Client {
  const settings = readSettings(clientSettings, env);
  const scheduler = connectGrpc(
    MonitorServiceDefinition,
    settings.GOTALT_SCHEDULER_ADDRESS,
    settings,
    translateGrpcErrors,
  );
  const crawler = connectGrpc(
    ResearchServiceDefinition,
    settings.GOTALT_RESEARCH_CRAWLER_ADDRESS,
    settings,
    translateGrpcErrors,
  );
  const closing = new AbortController();
  let connection: Promise<{ nats: NatsConnection; queue: CheckQueue }> | undefined;

  function connect(): NonNullable<typeof connection> {
    connection ??= connectNats(settings, 'gotaltbot-client').then(
      (nats) => ({ nats, queue: new CheckQueue(nats, 'public') }),
      (cause: unknown) => {
        connection = undefined;
        throw new ClientError('unavailable', `NATS cannot be reached: ${(cause as Error).message}.`, { cause });
      },
    );
    return connection;
  }

  async function withQueue<T>(work: (queue: CheckQueue) => Promise<T>): Promise<T> {
    return work((await connect()).queue).catch(translateQueueError);
  }

  async function submit({ requestId = randomUUID(), ...request }: NewCheck): Promise<string> {
    await withQueue((queue) => queue.submit({ ...request, requestId }));
    return requestId;
  }

  return {
    ...operatorClient(async () => new Stops((await connect()).nats)),
    submit,
    monitoring: monitoringClient(scheduler.calls),
    research: researchClient(crawler.calls),
    result: (requestId) => withQueue((queue) => queue.storedResult(requestId)),
    waitForResult: (requestId, { signal } = {}) => withQueue((queue) => queue.waitForResult(requestId, signal)),

    async check(request, { signal } = {}) {
      signal?.throwIfAborted();
      const requestId = await submit(request);
      const untilDeadlineMs = request.deadline ? Date.parse(request.deadline) - Date.now() : DEFAULT_DEADLINE_MS;
      const patience = new TimeLimit((untilDeadlineMs > 0 ? untilDeadlineMs : 0) + GRACE_MS, signal);
      try {
        return await withQueue((queue) => queue.waitForResult(requestId, patience.signal));
      } catch (error) {
        if (!patience.exceeded) throw error;
        throw new ClientError('no-result', `Request ${requestId} was accepted, but no page-checker has ended it.`);
      } finally {
        patience.clear();
      }
    },

    consumeEvents(options, handler) {
      const signal = AbortSignal.any([closing.signal, ...(options.signal ? [options.signal] : [])]);
      return readEvents(async () => (await connect()).nats, { ...options, signal }, handler);
    },

    async close() {
      closing.abort();
      scheduler.close();
      crawler.close();
      await (await connection?.catch(() => undefined))?.nats.close();
    },
  };
}
