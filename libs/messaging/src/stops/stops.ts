import { isInForce, PAUSE_SCOPES, type OperatorPause, type PauseScope, type SiteHold } from '@gotalt/contracts';
import { jetstreamManager, type JetStreamManager } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { QueueError } from '../queue-error';
import {
  encodeHold,
  encodePause,
  Entries,
  entrySchema,
  holdOf,
  holdSubject,
  isAboutSite,
  pauseIn,
  pauseSubject,
  type Entry,
} from './entry';
import { askForUnstored, tellGateways } from './gateway-calls';
import { StopStream } from './stop-stream';

/** Where a change is stored so far. The gateways copy it to the other place as soon as they can. */
export interface Kept {
  inNats: boolean;
  inRedis: boolean;
}

export interface Resumed {
  /** The pauses that this ended. */
  ended: OperatorPause[];
  /** Those still in force. */
  pauses: OperatorPause[];
  kept: Kept;
}

/** An operator's side of the holds and pauses. It needs nothing but NATS. */
export class Stops {
  readonly #manager: Promise<JetStreamManager>;

  constructor(private readonly nats: NatsConnection) {
    this.#manager = jetstreamManager(nats, { checkAPI: false });
  }

  /** The latest word on a site, whether or not it is in force. */
  async holdOn(site: string): Promise<SiteHold | undefined> {
    const subject = holdSubject(site);
    const entry = (await this.#readComplete([subject])).get(subject);
    return entry && { ...holdOf(entry), site };
  }

  /** Those in force, by site. */
  async holds(): Promise<SiteHold[]> {
    const holds = [...(await this.#readComplete()).values()].filter(isAboutSite).map(holdOf);
    return holds.filter((hold) => isInForce(hold, Date.now())).sort((one, other) => one.site.localeCompare(other.site));
  }

  hold(hold: SiteHold): Promise<Kept> {
    return this.#write(holdSubject(hold.site), encodeHold(hold));
  }

  /** Undefined if the site was not on hold. */
  async release(site: string): Promise<Kept | undefined> {
    const hold = await this.holdOn(site);
    return hold && isInForce(hold, Date.now()) ? this.hold({ ...hold, releasedAt: now() }) : undefined;
  }

  /** Those in force. */
  async pauses(): Promise<OperatorPause[]> {
    const entries = await this.#readComplete(PAUSE_SCOPES.map(pauseSubject));
    return PAUSE_SCOPES.flatMap((scope) => pauseIn(entries, scope) ?? []);
  }

  /** A scope that is paused already gets the new note, and keeps the time at which its pause began. */
  async pause(scope: PauseScope, note: string): Promise<{ pause: OperatorPause; kept: Kept }> {
    const subject = pauseSubject(scope);
    const pausedAt = pauseIn(await this.#read([subject]), scope)?.pausedAt ?? now();
    const pause = { scope, note, pausedAt, resumedAt: undefined };
    return { pause, kept: await this.#writePause(scope, pause) };
  }

  /** `all` ends every pause. Another scope ends only its own, so its work still waits while `all` is paused. */
  async resume(scope: PauseScope): Promise<Resumed> {
    const before = await this.pauses();
    const ended = before.filter((pause) => scope === 'all' || pause.scope === scope);
    const writes = await Promise.all(
      ended.map((pause) => this.#writePause(pause.scope as PauseScope, { ...pause, resumedAt: now() })),
    );
    const kept = { inNats: writes.every(({ inNats }) => inNats), inRedis: writes.every(({ inRedis }) => inRedis) };
    return { ended, pauses: before.filter((pause) => !ended.includes(pause)), kept };
  }

  /** For a backup. Those that have ended are among them, so that restoring it brings none of those back. */
  async entries(): Promise<Entry[]> {
    return [...(await this.#readComplete()).values()].map((entry) => entrySchema.parse(entry));
  }

  /** Takes what `entries` gave, except where a later word stands. Answers with how many it took. */
  async restore(entries: Entry[]): Promise<number> {
    const missing = new Entries(entries.map((entry) => [entry.subject, entry])).aheadOf(await this.#read());
    for (const entry of missing) await this.#store(entry);
    return missing.length;
  }

  #writePause(scope: PauseScope, pause: OperatorPause): Promise<Kept> {
    return this.#write(pauseSubject(scope), encodePause(pause));
  }

  async #write(subject: string, payload: string): Promise<Kept> {
    const earlier = (await this.#read([subject])).get(subject);
    // Later than the entry that it replaces, however wrong this machine's clock or that one's was.
    return this.#store({ subject, payload, writtenAtMs: Math.max(Date.now(), (earlier?.writtenAtMs ?? 0) + 1) });
  }

  /** It fails only if neither JetStream nor a gateway takes it. */
  async #store(entry: Entry): Promise<Kept> {
    const stored = new StopStream(await this.#manager).write(entry);
    const [inNats, receipt] = await Promise.all([
      stored.then(() => true).catch(() => false),
      tellGateways(this.nats, entry),
    ]);
    if (!receipt) await stored;
    return { inNats, inRedis: receipt?.inRedis ?? false };
  }

  /** For when a missing entry would be taken to mean that there is no such stop. */
  async #readComplete(subjects?: string[]): Promise<Entries> {
    if ((await new StopStream(await this.#manager).info()).isComplete) return this.#read(subjects);
    throw new QueueError(
      'unavailable',
      "NATS is new or has lost its data, and no fetch-gateway has restored the holds and pauses yet. See that service's log.",
    );
  }

  /** The gateways first, since an entry moves from them to the stream. */
  async #read(subjects?: string[]): Promise<Entries> {
    const entries = new Entries();
    for (const entry of await askForUnstored(this.nats)) entries.merge(entry);
    const stream = new StopStream(await this.#manager);
    const stored = subjects?.map((subject) => stream.latest(subject));
    for await (const entry of stored ? await Promise.all(stored) : stream.after(0)) if (entry) entries.merge(entry);
    return entries;
  }
}

const now = (): string => new Date().toISOString();
