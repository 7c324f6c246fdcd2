import type { GetSitePauseResponse, SiteHold } from '@gotalt/contracts';
import { isInForce } from '@gotalt/messaging';
import { plainText } from '@gotalt/report/plain-text';
import { counted, cut } from '@gotalt/wording';
import type { CachedRobots } from './cached-robots';
import { showTime, showTimeFromNow } from './show-time';

const MAX_LINES_SHOWN = 60;
const MAX_LINE_LENGTH = 200;

export function describeHold(hold: SiteHold | undefined, nowMs: number): string {
  if (!hold) return 'Not on hold.';
  const { heldAt, until, releasedAt } = hold;
  const note = `Note: ${plainText(hold.note)}`;
  if (!isInForce(hold, nowMs)) {
    const how = releasedAt ? 'was released' : 'ran out';
    return `Not on hold. The last hold ${how} at ${showTime(releasedAt ?? until)}. ${note}`;
  }
  const since = heldAt ? ` since ${showTime(heldAt)},` : '';
  return `On hold${since} until ${until ? showTimeFromNow(until, nowMs) : 'it is released'}. ${note}`;
}

export function describePause({ pausedUntil, throttlesInARow, accounts }: GetSitePauseResponse, nowMs: number): string {
  const state = pausedUntil ? `Paused until ${showTimeFromNow(pausedUntil, nowMs)}.` : 'Not paused.';
  const throttles = `The site has asked to slow down ${counted(throttlesInARow, 'time')} in a row.`;
  const monitors = accounts > 0 ? `Monitored by ${counted(accounts, 'account')}.` : 'No account monitors it.';
  return [state, throttlesInARow > 0 && throttles, monitors].filter(Boolean).join(' ');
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
