import type { RobotsMeaning } from '@gotalt/contracts';
import { counted, cut } from '@gotalt/wording';
import { plainText } from '../plain-text';
import { showTime, showTimeFromNow } from './show-time';

const MAX_LINES_SHOWN = 60;
const MAX_LINE_LENGTH = 200;

/** A cached copy of robots.txt, as `site show --json` prints it. */
export interface CachedRobots {
  url: string;
  meaning: RobotsMeaning;
  httpStatus: number;
  /** Why it is not the site's rules, if it is not. */
  problem: string;
  readAt: string | undefined;
  expiresAt: string | undefined;
  ageSeconds: number;
  text: string;
}

export function describeRobots(copies: CachedRobots[], nowMs: number): string {
  if (copies.length === 0) return 'No copy is cached. The next check will read it.';
  return copies
    .flatMap((copy) => [
      copy.url,
      `Read ${showTimeFromNow(copy.readAt, nowMs)}, and kept until ${showTime(copy.expiresAt)}.`,
      ...contentOf(copy),
    ])
    .map(plainText)
    .join('\n');
}

function contentOf({ meaning, httpStatus, problem, text }: CachedRobots): string[] {
  if (meaning === 'ROBOTS_MEANING_NO_RESTRICTIONS') return [`The site answered ${httpStatus}: no restrictions.`];
  if (meaning !== 'ROBOTS_MEANING_RULES') return [`Unreadable, so GotAltBot reads nothing on its own. ${problem}`];
  if (text.trim() === '') return ['The file is empty: no restrictions.'];

  const lines = text.trimEnd().split(/\r\n?|\n/);
  const shown = lines
    .slice(0, MAX_LINES_SHOWN)
    .map((line, index) => `${String(index + 1).padStart(4)}  ${cut(line, MAX_LINE_LENGTH)}`);
  const left = lines.length - shown.length;
  return left > 0 ? [...shown, `--json has the other ${counted(left, 'line')}.`] : shown;
}
