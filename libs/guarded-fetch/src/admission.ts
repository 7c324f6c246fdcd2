import { failure, type CheckContext, type DecideResponse, type Failure, type RobotsCalls } from '@gotalt/contracts';
import { siteOf, type PurposePolicy } from '@gotalt/crawl-policy';
import { FetchFailure } from './fetch-failure';
import type { AddressGuard } from './guard/address-guard';
import type { FetchPlan } from './site-fetch';

/** The sites that support has told us to leave alone. */
export interface Holds {
  /** Undefined while that cannot be known. Nothing is sent then, so that a hold is never missed. */
  isHeld(site: string): boolean | undefined;
}

export interface AdmissionSources {
  guard: AddressGuard;
  holds: Holds | undefined;
  robots: Pick<RobotsCalls, 'decide'>;
}

export interface FetchIntent {
  url: URL;
  policy: Pick<PurposePolicy, 'robots' | 'mayLeaveSite' | 'heedsRobotsThrottle'>;
  check: CheckContext | undefined;
  signal: AbortSignal;
}

const MODES = { named: 'ROBOTS_MODE_NAMED', full: 'ROBOTS_MODE_FULL' } as const;

/** Every reason not to send a request. They are weighed again at each hop, cheapest first. */
export function admission(sources: AdmissionSources, intent: FetchIntent): Pick<FetchPlan, 'admit' | 'confirm'> {
  const { policy, check, signal } = intent;
  const homeSite = siteOf(intent.url);

  function confirm(url: URL): void {
    if (check?.sendBefore !== undefined && Date.now() >= Date.parse(check.sendBefore)) {
      refuse(failure('expired', "The check's deadline passed before this request could be sent."));
    }
    const held = sources.holds ? sources.holds.isHeld(siteOf(url)) : false;
    if (held === undefined) refuse(failure('interrupted', 'The list of sites on hold could not be read.'));
    if (held) refuse(failure('operator-hold', `GotAlt's support has stopped all requests to ${siteOf(url)}.`));
  }

  return {
    confirm,
    async admit(url, record, outcome) {
      const site = siteOf(url);
      record.robotsDecision = 'not-consulted';
      if (!policy.mayLeaveSite && site !== homeSite) {
        refuse(failure('off-site', `It redirects to another site, which was not followed: ${url.href}`));
      }
      if (check?.throttledSites.includes(site)) {
        refuse(failure('throttled', `Not requested, because ${site} has asked this check to slow down.`));
      }
      confirm(url);
      sources.guard.checkLiteral(url);
      if (policy.robots === 'not-consulted') return;

      const decision = await sources.robots.decide({ url: url.href, mode: MODES[policy.robots], check }, { signal });
      record.robotsDecision = wordFor(decision);
      record.robotsRule = decision.robotsRule;
      if (policy.heedsRobotsThrottle && decision.throttle && site === homeSite) {
        outcome.throttle = decision.throttle;
        const said = `answered ${decision.throttle.httpStatus} for its robots.txt`;
        refuse(failure('throttled', `${site} ${said}, which asks GotAltBot to slow down.`));
      }
      if (decision.refusal) refuse(decision.refusal);
      if (decision.note && !outcome.notes.includes(decision.note)) outcome.notes.push(decision.note);
    },
  };
}

function wordFor({ unreadable, refusal }: DecideResponse): string {
  if (unreadable) return 'unreadable';
  if (!refusal) return 'allowed';
  return refusal.reason === 'robots-disallowed' ? 'disallowed' : 'not-consulted';
}

function refuse(reason: Failure): never {
  throw new FetchFailure(reason);
}
