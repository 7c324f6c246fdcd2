import { CommandError, EXIT } from '../../exit';
import { fileError } from '../../files';
import { isMuchSmaller } from '../../much-smaller';
import { print, printJson } from '../../output';
import { withProgress } from '../../progress';
import { NewBackup, pathsIn, readBackup, remove, type Backup, type Counts } from './backup-folder';
import { PART_NAMES, type PartName } from './part';
import { describeCounts, PARTS } from './parts';

export interface CreateOptions {
  keep?: number;
  allowSmaller?: boolean;
  skip?: PartName[];
  json?: boolean;
}

export async function create(folder: string, options: CreateOptions): Promise<void> {
  const draft = new NewBackup(folder);
  try {
    await draft.begin();
    const [lastPath] = await pathsIn(folder);
    const last = lastPath === undefined || options.allowSmaller ? undefined : await readBackup(lastPath);
    const counts = await saveParts(draft, options.skip ?? []);
    const hasShrunk = PART_NAMES.some((name) =>
      isMuchSmaller(counts[name] ?? 0, last?.counts[name] ?? 0, PARTS[name].usualLoss),
    );
    const backup = await draft.finish(counts, hasShrunk ? '.smaller' : '');

    await remove((await pathsIn(folder, '.smaller')).filter((path) => path !== backup.path));
    if (last && hasShrunk) throw tooSmall(backup, last);
    const earlier = (await pathsIn(folder)).filter((path) => path !== backup.path);
    await remove(earlier.slice((options.keep ?? Infinity) - 1));
    if (options.json) printJson(backup);
    else print(`Backed up to ${backup.path}: ${describeCounts(counts)}.`);
  } catch (error) {
    await draft.abandon().catch(() => undefined);
    throw (error as NodeJS.ErrnoException).syscall ? fileError(`Cannot write to ${folder}`, error) : error;
  }
}

async function saveParts(draft: NewBackup, skip: PartName[]): Promise<Counts> {
  const counts: Counts = {};
  for (const name of PART_NAMES.filter((each) => !skip.includes(each))) {
    counts[name] = await withProgress(`Exporting ${name}`, (progress) =>
      PARTS[name].save((lines) => draft.write(name, lines), progress),
    );
  }
  return counts;
}

function tooSmall(backup: Backup, last: Backup): CommandError {
  const lines = [
    `This backup is much smaller than the last, so it replaces none, and is set aside as ${backup.path}.`,
    `  The last: ${describeCounts(last.counts)}`,
    `  This one: ${describeCounts(backup.counts)}`,
    'If data was lost, run "gotaltbot backup restore". If it was removed on purpose, add --allow-smaller once.',
  ];
  return new CommandError(EXIT.condition, lines.join('\n'));
}
