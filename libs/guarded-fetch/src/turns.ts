// A monitoring check may ask one site, the one whose turn it has. A hop to any other ends unsent, naming the turn that
// it needs. The scheduler issues the check again in that turn, and the fetch carries on from that hop.
import { failure, type CheckContext, type Failure, type Hop } from '@gotalt/contracts';

export function awaitingTurn(site: string, page: Hop): Failure {
  return failure('awaiting-turn', `Not requested yet: monitoring waits for its turn at ${site}.`, {
    nextTurn: { site, page },
  });
}

/** It was the fetch of robots.txt that stopped, so the hop in its refusal is that file's and not the page's. */
export function awaitingRobots(refusal: Failure, page: Hop): Failure {
  const { site = '', page: robots } = refusal.nextTurn ?? {};
  return { ...refusal, nextTurn: { site, page, robots: robots?.redirects ? robots : undefined } };
}

/** Where an earlier turn left the fetch of this origin's robots.txt, if one did. */
export function resumedRobotsHop(origin: URL, check: CheckContext | undefined): Hop | undefined {
  const { page, robots } = check?.turn ?? {};
  return page && new URL(page.url).origin === origin.origin ? robots : undefined;
}
