import type { DecideResponse, RobotsCalls } from '@gotalt/contracts';

type Decider = Pick<RobotsCalls, 'decide'>;

/** For the fetches of one call, which share a mode: an origin that has no rule in it is asked about only once. */
export function askingOnce(robots: Decider): Decider {
  const decisions = new Map<string, DecideResponse>();
  return {
    async decide(question, call) {
      const { origin } = new URL(question.url);
      const known = decisions.get(origin);
      // The cap on people's checks can begin at any moment.
      if (known && !question.forPerson && Date.now() < Date.parse(known.unrestrictedUntil ?? '')) return known;
      const decision = await robots.decide(question, call);
      decisions.set(origin, decision);
      return decision;
    },
  };
}
