import { isInForce, SiteHold } from '@gotalt/contracts';
import { plainText } from '@gotalt/report/plain-text';
import { describeHold } from '@gotalt/report/support';
import { counted } from '@gotalt/wording';
import { CommandError, EXIT } from '../../exit';
import { print, printAside, printJson } from '../../output';
import { readDurationMs } from '../../read-time';
import { readSite } from './read-site';
import { describeOperatorPause, readNote, warnIfKeptOnce } from './stop-words';
import { withStops } from './with-nats';

export interface HoldOptions {
  note: string;
  for?: string;
  json?: boolean;
}

export async function holdSite(typed: string, options: HoldOptions): Promise<void> {
  const { site } = readSite(typed);
  const note = readNote(options.note);
  const nowMs = Date.now();
  const until = options.for === undefined ? undefined : new Date(nowMs + readLengthMs(options.for)).toISOString();
  const hold = SiteHold.create({ site, note, heldAt: new Date(nowMs).toISOString(), until });

  const { earlier, kept } = await withStops(async (stops) => ({
    // Only to tell of it, which must not stand in the way of the hold.
    earlier: await stops.holdOn(site).catch(() => undefined),
    kept: await stops.hold(hold),
  }));
  warnIfKeptOnce(kept);
  if (isInForce(earlier, nowMs)) printAside(`This replaces an earlier hold. ${describeHold(earlier, nowMs)}`);
  if (options.json) printJson({ site, held: true, hold });
  else print(`${site}: ${describeHold(hold, nowMs)}\nRequests stop within seconds. Subdomains but www are not held.`);
}

export async function releaseSite(typed: string, { json }: { json?: boolean }): Promise<void> {
  const { site } = readSite(typed);
  const kept = await withStops((stops) => stops.release(site));
  if (kept) warnIfKeptOnce(kept);
  const released = kept !== undefined;
  if (json) printJson({ site, held: false, released });
  else print(released ? `${site} is released. Requests may resume within seconds.` : `${site} was not on hold.`);
}

export async function listHolds({ json }: { json?: boolean }): Promise<void> {
  const [holds, pauses] = await withStops((stops) => Promise.all([stops.holds(), stops.pauses()]));
  if (json) {
    printJson({ holds, pauses });
    return;
  }
  const nowMs = Date.now();
  for (const hold of holds) print(`${plainText(hold.site)}: ${describeHold(hold, nowMs)}`);
  print(holds.length > 0 ? `${counted(holds.length, 'site')} on hold.` : 'No site is on hold.');
  for (const pause of pauses) print(describeOperatorPause(pause, nowMs));
}

function readLengthMs(typed: string): number {
  const lengthMs = readDurationMs(typed);
  if (lengthMs === undefined) throw new CommandError(EXIT.usage, '--for takes a length of time: 90m, 24h or 7d, say.');
  return lengthMs;
}
