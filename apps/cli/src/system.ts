import { join } from 'node:path';
import { stateFolder } from '@gotalt/local-servers/folders';
import { leaveNote, readNotes } from '@gotalt/local-servers/process-notes';
import { CommandError, EXIT } from './exit';
import { printAside } from './output';

/** What a running `up` says about itself. */
export interface RunningSystem {
  dataDir: string;
  webUrl: string | undefined;
  env: Record<string, string>;
  /** By service, one for each replica. */
  adminUrls: Record<string, string[]>;
}

const notesFolder = (): string => join(stateFolder(), 'running');

/** Returns the function that takes the announcement back. */
export function announceSystem(system: RunningSystem): () => void {
  return leaveNote(notesFolder(), system);
}

/** Newest first. */
export function runningSystems(): RunningSystem[] {
  return readNotes<RunningSystem>(notesFolder()).map(({ content }) => content);
}

/**
 * The environment that points a command at the system, given the variables that the command needs. Those that the
 * user has set win, and the rest come from a running `up`.
 */
export function findSystem(...variables: [string, ...string[]]): NodeJS.ProcessEnv {
  const explicit = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value?.trim()));
  const missing = variables.filter((variable) => !(variable in explicit));
  if (missing.length === 0) return explicit;

  const [newest, ...others] = runningSystems();
  if (!newest) {
    throw new CommandError(
      EXIT.service,
      `No system is running here. Start one with "gotaltbot up", or set ${missing.join(' and ')} to use another.`,
    );
  }
  if (others.length > 0) printAside(`Several systems are running. Using the newest, with data in ${newest.dataDir}.`);
  return { ...newest.env, ...explicit };
}
