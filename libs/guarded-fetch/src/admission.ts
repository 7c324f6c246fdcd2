import {
  failure,
  type CheckContext,
  type DecideResponse,
  type Failure,
  type Hop,
  type OperatorPause,
  type Outcome,
  type PauseScope,
  type RequestRecord,
  type RobotsCalls,
  type RobotsMode,
} from '@gotalt/contracts';
import { siteOf, type PurposePolicy } from '@gotalt/crawl-policy';
import { FetchFailure } from './fetch-failure';
import type { AddressGuard } from './guard/address-guard';
import { refusalByPause } from './refusal-by-pause';
import type { FetchPlan } from './site-fetch';
import { awaitingRobots, awaitingTurn } from './turns';

/** The sites that support has told us to leave alone, and the work that an operator has paused. */
export interface Holds {
  /** Undefined while that cannot be known. Nothing is sent then, so that a hold is never missed. */
  isHeld(site: string): boolean | undefined;
  /** The scope's own pause, if an operator has placed one. */
  pauseOf(scope: PauseScope): OperatorPause | undefined;
}

export interface AdmissionSources {
  guard: AddressGuard;
  holds: Holds | undefined;
  robots: Pick<RobotsCalls, 'decide'>;
}

export interface FetchIntent {
  url: URL;
  policy: Pick<PurposePolicy, 'robots' | 'mayLeaveSite' | 'pace'>;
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
    const paused = sources.holds && refusalByPause(sources.holds, check?.kind);
    if (paused) refuse(paused);
    const held = sources.holds ? sources.holds.isHeld(siteOf(url)) : false;
    if (held === undefined) refuse(failure('interrupted', 'The list of sites on hold could not be read.'));
    if (held) refuse(failure('operator-hold', `GotAlt's support has stopped all requests to ${siteOf(url)}.`));
  }

  async function consultRobots(hop: Hop, mode: RobotsMode, record: RequestRecord, outcome: Outcome): Promise<void> {
    const question = { url: hop.url, mode, check, forPerson: policy.pace === 'capped' };
    const decision = await sources.robots.decide(question, { signal });
    const { refusal, throttle } = decision;
    record.robotsDecision = wordFor(decision);
    record.robotsRule = decision.robotsRule;
    if (decision.note && !outcome.notes.includes(decision.note)) outcome.notes.push(decision.note);
    if (policy.pace === 'turns' && throttle) {
      outcome.throttle = throttle;
      const said = `answered ${throttle.httpStatus} to a request for robots.txt`;
      refuse(failure('throttled', `${throttle.site} ${said}, which asks GotAltBot to slow down.`));
    }
    if (refusal) refuse(refusal.nextTurn ? awaitingRobots(refusal, hop) : refusal);
  }

  return {
    confirm,
    async admit(hop, record, outcome) {
      const url = new URL(hop.url);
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
      if (policy.robots !== 'not-consulted') await consultRobots(hop, MODES[policy.robots], record, outcome);
      // Last, since a hop that is refused anyway need not wait.
      if (policy.pace === 'turns' && check?.turn && check.turn.site !== site) refuse(awaitingTurn(site, hop));
    },
  };
}

function wordFor({ unreadable, refusal }: DecideResponse): string {
  if (unreadable) return 'unreadable';
  if (!refusal || refusal.reason === 'throttled') return 'allowed';
  return refusal.reason === 'robots-disallowed' ? 'disallowed' : 'not-consulted';
}

function refuse(reason: Failure): never {
  throw new FetchFailure(reason);
}
