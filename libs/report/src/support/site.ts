import { isInForce, type GetSitePauseResponse, type SiteHold } from '@gotalt/contracts';
import { counted } from '@gotalt/wording';
import { plainText } from '../plain-text';
import { showTime, showTimeFromNow } from './show-time';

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
