import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { leaveNote, readNotes } from '@gotalt/local-servers';
import { CommandError, EXIT } from '../../exit';

export interface DataFolder {
  path: string;
  release: () => void;
}

/** Two servers that share their files would corrupt them, so a folder has one system at a time. */
export function claimDataFolder(given: string): DataFolder {
  const folder = leaveClaim(given);
  // We claim first and look second: of two that start together, at least one then sees the other.
  const other = readNotes(join(folder.path, 'claims')).find(({ pid }) => pid !== process.pid);
  if (!other) return folder;
  folder.release();
  throw new CommandError(
    EXIT.usage,
    `Another system (process ${other.pid}) is using ${folder.path}. Stop it, or choose another folder with --data.`,
  );
}

function leaveClaim(given: string): DataFolder {
  try {
    mkdirSync(given, { recursive: true, mode: 0o700 });
    const path = realpathSync(given);
    return { path, release: leaveNote(join(path, 'claims'), null) };
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const why = code === 'EEXIST' ? 'it is a file' : message;
    throw new CommandError(EXIT.usage, `Cannot keep data in "${given}": ${why}.`, { cause });
  }
}
