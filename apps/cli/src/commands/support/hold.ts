import { SiteHold } from '@gotalt/contracts';
import { isInForce, SiteHolds } from '@gotalt/messaging';
import { jetstreamManager } from '@nats-io/jetstream';
import { CommandError, EXIT } from '../../exit';
import { print, printAside, printJson } from '../../output';
import { describeHold } from './describe-site';
import { readSite } from './read-site';
import { readDurationMs } from './read-time';
import { withNats } from './with-nats';

const MAX_NOTE_LENGTH = 1000;

export interface HoldOptions {
  note: string;
  for?: string;
  json?: boolean;
}

export async function holdSite(typed: string, options: HoldOptions): Promise<void> {
  const { site } = readSite(typed);
  const note = options.note.trim();
  if (note === '' || note.length > MAX_NOTE_LENGTH) {
    throw new CommandError(EXIT.usage, `--note must say why, in ${MAX_NOTE_LENGTH} characters at most.`);
  }
  const nowMs = Date.now();
  const until = options.for === undefined ? undefined : new Date(nowMs + readLengthMs(options.for)).toISOString();
  const hold = SiteHold.create({ site, note, heldAt: new Date(nowMs).toISOString(), until });

  const earlier = await withHolds(async (holds) => {
    const latest = await holds.latest(site);
    await holds.write(hold);
    return latest;
  });
  if (isInForce(earlier, nowMs)) printAside(`This replaces an earlier hold. ${describeHold(earlier, nowMs)}`);
  if (options.json) printJson({ site, held: true, hold });
  else print(`${site}: ${describeHold(hold, nowMs)}\nRequests stop within seconds. Subdomains but www are not held.`);
}

export async function releaseSite(typed: string, { json }: { json?: boolean }): Promise<void> {
  const { site } = readSite(typed);
  const nowMs = Date.now();
  const released = await withHolds(async (holds) => {
    const hold = await holds.latest(site);
    if (!hold || !isInForce(hold, nowMs)) return false;
    await holds.write({ ...hold, releasedAt: new Date(nowMs).toISOString() });
    return true;
  });
  if (json) printJson({ site, held: false, released });
  else print(released ? `${site} is released. Requests may resume within seconds.` : `${site} was not on hold.`);
}

export function withHolds<T>(work: (holds: SiteHolds) => Promise<T>): Promise<T> {
  return withNats(async (nats) => work(new SiteHolds(await jetstreamManager(nats, { checkAPI: false }))));
}

function readLengthMs(typed: string): number {
  const lengthMs = readDurationMs(typed);
  if (lengthMs === undefined) throw new CommandError(EXIT.usage, '--for takes a length of time: 90m, 24h or 7d, say.');
  return lengthMs;
}
