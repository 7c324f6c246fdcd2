import type { SiteHold } from '@gotalt/contracts';
import { isInForce } from '@gotalt/messaging';
import { plainText } from '@gotalt/report/plain-text';
import { showTime, showTimeFromNow } from './show-time';

export { describePause, describeRobots } from '@gotalt/report/support';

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
