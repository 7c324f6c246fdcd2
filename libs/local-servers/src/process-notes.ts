import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const VERSION = 1;

export interface ProcessNote<Content> {
  version: number;
  pid: number;
  /** Tells the writer from a later process with the same id. */
  birth: string | undefined;
  writtenAt: number;
  content: Content;
}

/** Leaves a note in `folder` that holds for as long as this process lives. Returns the function that removes it. */
export function leaveNote(folder: string, content: unknown): () => void {
  const { pid } = process;
  const file = join(folder, `${pid}.json`);
  const note: ProcessNote<unknown> = { version: VERSION, pid, birth: birthOf(pid), writtenAt: Date.now(), content };
  // It may hold a URL with a password.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.partial`, JSON.stringify(note), { mode: 0o600 });
  renameSync(`${file}.partial`, file);
  return () => rmSync(file, { force: true });
}

/** The notes of living processes, newest first. Those of the dead are removed. */
export function readNotes<Content>(folder: string): ProcessNote<Content>[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => /^\d+\.json$/.test(file)) : [];
  return files
    .flatMap((file) => readNote<Content>(join(folder, file)) ?? [])
    .sort((first, second) => second.writtenAt - first.writtenAt);
}

function readNote<Content>(file: string): ProcessNote<Content> | undefined {
  try {
    const note = JSON.parse(readFileSync(file, 'utf8')) as ProcessNote<Content>;
    if (note.version !== VERSION) return undefined;
    if (note.birth !== undefined && note.birth === birthOf(note.pid)) return note;
    rmSync(file);
  } catch {
    // Its writer has just removed it, or it is no note of ours.
  }
  return undefined;
}

/** Undefined if the process is not running. Only Linux says when it started. */
function birthOf(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
    if (process.platform !== 'linux') return 'unknown';
    // proc(5): the state is the first field after the name, and the start time is the twentieth.
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return fields[0] === 'Z' ? undefined : fields[19];
  } catch {
    return undefined;
  }
}
