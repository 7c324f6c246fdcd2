// What the commands for holds and for pauses read and say alike.
import { MAX_NOTE_LENGTH, type OperatorPause } from '@gotalt/contracts';
import type { Kept } from '@gotalt/messaging';
import { plainText } from '@gotalt/report/plain-text';
import { showTimeFromNow } from '@gotalt/report/support';
import { CommandError, EXIT } from '../../exit';
import { printAside } from '../../output';

const NAMES: Partial<Record<string, string>> = { monitoring: 'Monitoring', research: 'Research', all: 'All fetching' };

export const nameOfScope = (scope: string): string => NAMES[scope] ?? plainText(scope);

export function readNote(typed: string): string {
  const note = typed.trim();
  if (note !== '' && note.length <= MAX_NOTE_LENGTH) return note;
  throw new CommandError(EXIT.usage, `--note must say why, in ${MAX_NOTE_LENGTH} characters at most.`);
}

export function describeOperatorPause({ scope, pausedAt, note }: OperatorPause, nowMs: number): string {
  return `${nameOfScope(scope)} is paused, since ${showTimeFromNow(pausedAt, nowMs)}. Note: ${plainText(note)}`;
}

export function warnIfKeptOnce({ inNats, inRedis }: Kept): void {
  if (!inNats)
    printAside('NATS could not store this, and may be full. The gateways obey it, and store it when they can.');
  if (!inRedis) printAside('No gateway has copied this to Redis yet. Until one does, it has no second copy.');
}
