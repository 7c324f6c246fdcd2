import type { GetSitePauseResponse } from '@gotalt/contracts';
import { counted } from '@gotalt/wording';
import { showTimeFromNow } from './show-time';

export function describePause({ pausedUntil, throttlesInARow, accounts }: GetSitePauseResponse, nowMs: number): string {
  const state = pausedUntil ? `Paused until ${showTimeFromNow(pausedUntil, nowMs)}.` : 'Not paused.';
  const throttles = `The site has asked to slow down ${counted(throttlesInARow, 'time')} in a row.`;
  const monitors = accounts > 0 ? `Monitored by ${counted(accounts, 'account')}.` : 'No account monitors it.';
  return [state, throttlesInARow > 0 && throttles, monitors].filter(Boolean).join(' ');
}
