import { plainText } from '@gotalt/report/plain-text';
import { showTime } from '@gotalt/report/support';
import { CommandError, EXIT } from './exit';
import { readTime, UnreadableTime, type Span } from './read-time';

/** `--since` and `--until`. Both ends are included, so a day or a minute is taken whole. */
export function readPeriod({ since, until }: { since?: string; until?: string }): {
  sinceMs?: number;
  untilMs?: number;
} {
  const nowMs = Date.now();
  const sinceMs = readOption('--since', since, nowMs)?.firstMs;
  const untilMs = readOption('--until', until, nowMs)?.lastMs;
  if (sinceMs !== undefined && untilMs !== undefined && sinceMs > untilMs) {
    throw new CommandError(
      EXIT.usage,
      `--since is ${showTime(sinceMs)}, which is after --until, ${showTime(untilMs)}.`,
    );
  }
  return { sinceMs, untilMs };
}

function readOption(name: string, typed: string | undefined, nowMs: number): Span | undefined {
  if (typed === undefined) return undefined;
  try {
    return readTime(typed, nowMs);
  } catch (cause) {
    if (!(cause instanceof UnreadableTime)) throw cause;
    throw new CommandError(EXIT.usage, `${name} "${plainText(typed)}" cannot be read. ${cause.message}`, { cause });
  }
}
