import { isPauseScope, type PauseScope } from '@gotalt/contracts';
import { CommandError, EXIT } from '../../exit';
import { print, printJson } from '../../output';
import { describeOperatorPause, nameOfScope, readNote, warnIfKeptOnce } from './stop-words';
import { withStops } from './with-nats';

export interface PauseOptions {
  note: string;
  json?: boolean;
}

export async function pause(typed: string, options: PauseOptions): Promise<void> {
  const [scope, note] = [readScope(typed), readNote(options.note)];
  const placed = await withStops((stops) => stops.pause(scope, note));
  warnIfKeptOnce(placed.kept);
  if (options.json) {
    printJson({ pause: placed.pause });
    return;
  }
  print(describeOperatorPause(placed.pause, Date.now()));
  const visitors = scope === 'all' ? "People's checks end as BLOCKED." : "People's checks go on.";
  print(`Its requests stop within seconds, and background work waits for "gotaltbot resume ${scope}". ${visitors}`);
}

export async function resume(typed: string, { json }: { json?: boolean }): Promise<void> {
  const scope = readScope(typed);
  const { ended, pauses, kept } = await withStops((stops) => stops.resume(scope));
  warnIfKeptOnce(kept);
  if (json) {
    printJson({ ended, pauses });
    return;
  }

  if (pauses.some((each) => each.scope === 'all')) {
    const own = ended.length > 0 ? 'no longer has a pause of its own' : 'has no pause of its own';
    print(`${nameOfScope(scope)} ${own}, but it stays stopped until "gotaltbot resume all".`);
  } else if (ended.length === 0) {
    print(scope === 'all' ? 'Nothing was paused.' : `${nameOfScope(scope)} was not paused.`);
  } else {
    for (const each of ended) print(`${nameOfScope(each.scope)} is resumed.`);
  }
  for (const each of pauses) print(describeOperatorPause(each, Date.now()));
}

function readScope(typed: string): PauseScope {
  const word = typed.trim().toLowerCase();
  if (isPauseScope(word)) return word;
  throw new CommandError(
    EXIT.usage,
    'Name monitoring, research or all. For one site, use "site hold" or "site release".',
  );
}
