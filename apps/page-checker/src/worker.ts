import { setTimeout as delay } from 'node:timers/promises';
import {
  INTERNAL,
  parseRequest,
  rejectedResult,
  runCheck,
  unrunResult,
  type Check,
  type Rejection,
  type Services,
} from '@gotalt/check-runner';
import { DEFAULT_DEADLINE_MS } from '@gotalt/client/client';
import { inMessageSpan } from '@gotalt/client/message-span';
import { pull } from '@gotalt/client/pull';
import { ensureStream, queueStreams, requestStream } from '@gotalt/client/streams';
import { requestSubject, type CheckResult, type Queue } from '@gotalt/contracts';
import { siteOf } from '@gotalt/crawl-policy';
import type { Logger } from '@gotalt/service-kit';
import { injectTrace } from '@gotalt/service-kit/nats-trace';
import { jetstream, type JetStreamManager, type JsMsg } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { Capacity, type Place } from './capacity';
import { Ledger } from './ledger';
import { createResultObserver } from './observe-result';
import { reasonNotToRun } from './reason-not-to-run';
import type { Settings } from './settings';
import { spareTime } from './spare-time';

const DURABLE = 'page-checker';

/** Keeps a queue that holds nothing but one busy site from being taken and handed back flat out. */
const LAP_PAUSE_MS = 200;

const CONCURRENCY = {
  public: 'GOTALT_PUBLIC_CONCURRENCY',
  monitoring: 'GOTALT_MONITORING_CONCURRENCY',
  research: 'GOTALT_RESEARCH_CONCURRENCY',
} as const;

export interface WorkerOptions {
  nats: NatsConnection;
  services: Services;
  settings: Settings;
  logger: Logger;
  onNatsError: (error: unknown) => void;
  stopping: AbortSignal;
}

/** Turns each request of one queue into exactly one stored result. */
export class Worker {
  readonly #capacity: Capacity;
  readonly #ledger: Ledger;
  readonly #observe: (result: CheckResult) => void;

  constructor(
    private readonly queue: Queue,
    private readonly options: WorkerOptions,
  ) {
    const { nats, settings, logger, onNatsError } = options;
    this.#capacity = new Capacity(settings[CONCURRENCY[queue]], settings.GOTALT_SITE_CONCURRENCY);
    this.#ledger = new Ledger(nats, queue, onNatsError);
    this.#observe = createResultObserver(logger, queue);
  }

  /** Returns once the queue's streams exist, so that a service that says it is ready can be sent a request. */
  prepare(): Promise<void> {
    return this.#ledger.insist(async () =>
      this.#ensureStreams(await jetstream(this.options.nats).jetstreamManager(false)),
    );
  }

  /** Returns once it has been told to stop and has finished what it had in hand. */
  run(): Promise<void> {
    const { nats, onNatsError, stopping } = this.options;
    return pull(nats, {
      stream: requestStream(this.queue),
      durable: DURABLE,
      prepare: (manager) => this.#ensureStreams(manager),
      room: () => this.#room(),
      handle: (message) => this.#handle(message),
      onError: onNatsError,
      stopping,
    });
  }

  /** Background requests are taken one at a time, in spare time, so that they never queue ahead of a visitor's. */
  async #room(): Promise<number> {
    const room = await this.#capacity.room();
    if (this.queue === 'public') return room;
    await spareTime();
    return 1;
  }

  async #ensureStreams(manager: JetStreamManager): Promise<void> {
    for (const stream of queueStreams(this.queue, this.options.settings)) await ensureStream(manager, stream);
  }

  async #handle(message: JsMsg): Promise<void> {
    const place = await this.#capacity.enter(message.data.length);
    try {
      const request = parseRequest(message.string(), {
        queue: this.queue,
        fallbackId: `seq-${message.seq}`,
        defaultDeadline: new Date(message.time.getTime() + DEFAULT_DEADLINE_MS),
      });
      const { requestId } = request;
      const destination = requestSubject(this.queue);
      await inMessageSpan({ operation: 'process', destination, requestId, headers: message.headers }, async () => {
        const result = await this.#settle(request, message, place);
        if (!result) return;
        await this.#ledger.store(result);
        this.#observe(result);
      });
    } finally {
      place.leave();
    }
  }

  /** The result to store, or undefined if this message is not the one to give its id a result. */
  async #settle(request: Check | Rejection, message: JsMsg, place: Place): Promise<CheckResult | undefined> {
    const { services, settings } = this.options;
    if (!('problem' in request) && !(await this.#waitForTurn(request, message, place))) {
      await this.#handBack(request, message);
      return undefined;
    }
    const { requestId } = request;
    if ((await this.#ledger.hasResult(requestId)) || !(await this.#ledger.claim(requestId, message.seq)))
      return undefined;
    if ('problem' in request) return rejectedResult(request);

    const reason = reasonNotToRun(request, message.info.deliveryCount, Date.now());
    if (reason) return unrunResult(request, reason);
    return runCheck(request, { services, settings }).catch((error: unknown) => {
      services.onFault(error);
      return unrunResult(request, INTERNAL);
    });
  }

  /** False if its site is busy and it cannot wait here: there is no room, or we are stopping. */
  async #waitForTurn({ address, deadline }: Check, message: JsMsg, place: Place): Promise<boolean> {
    // It will fetch nothing, so it needs no turn.
    if (Date.now() >= Date.parse(deadline)) return true;
    const site = siteOf(address.url);
    if (place.hasNoRoomToWait(site) && !message.redelivered) return delay(LAP_PAUSE_MS, false);
    return place.waitForSite(site, this.options.stopping).then(
      () => true,
      () => false,
    );
  }

  /** Puts a request at the back of the queue as a new message, because a redelivery would count against it. */
  async #handBack({ requestId, deadline }: Check, message: JsMsg): Promise<void> {
    if (message.redelivered) throw new Error(`Request ${requestId} is left for redelivery, as it may have run before.`);
    const payload = JSON.stringify({ ...message.json<object>(), requestId, deadline });
    await jetstream(this.options.nats).publish(message.subject, payload, { headers: injectTrace() });
  }
}
