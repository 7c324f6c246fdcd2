import { failure, OPERATOR_PAUSE, type CheckKind, type Failure } from '@gotalt/contracts';
import { isKind, KINDS } from '@gotalt/crawl-policy';
import type { Holds } from './admission';

/** Why an operator's pause stops a request, if it does. The tester's reading of a robots.txt has no kind. */
export function refusalByPause(holds: Pick<Holds, 'pauseOf'>, kind: CheckKind | undefined): Failure | undefined {
  const queue = kind !== undefined && isKind(kind) ? KINDS[kind].queue : 'public';
  const details = { cause: OPERATOR_PAUSE };
  if (queue === 'public') {
    const message = 'GotAlt has paused all fetching for now. The site is not at fault, so please try again later.';
    return holds.pauseOf('all') && failure('operator-hold', message, details);
  }
  // Not a hold, which would be recorded against the page. After `expired`, its issuer asks again at no cost.
  const pause = holds.pauseOf(queue) ?? holds.pauseOf('all');
  return pause && failure('expired', `An operator paused ${queue} before this request could be sent.`, details);
}
