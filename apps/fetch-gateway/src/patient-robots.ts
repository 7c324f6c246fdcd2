import { DecideResponse, failure, type RobotsCalls } from '@gotalt/contracts';
import { retry } from '@gotalt/flow-control';
import { isOutage } from '@gotalt/service-kit';

/** Enough to get past one replica's restart without giving up half-way along a chain of redirects. */
const BACKOFF = { firstDelayMs: 80, longestDelayMs: 1000, attempts: 6 };

/**
 * Turns an outage of robots-service into a refusal that is our own fault. The outcome then tells the caller whether
 * anything had been sent, which a gRPC error could not, and the caller waits and tries again.
 */
export function patientRobots(robots: RobotsCalls): Pick<RobotsCalls, 'decide' | 'noteThrottle'> {
  return {
    // The check must still report the site's answer. A site that is asked again says it again.
    noteThrottle: (request, call) => robots.noteThrottle(request, call).catch(() => ({})),

    async decide(request, { signal }) {
      try {
        return await retry(() => robots.decide(request, { signal }), { ...BACKOFF, ifError: isOutage });
      } catch (error) {
        if (!isOutage(error)) throw error;
        const message = "GotAlt's robots.txt service did not answer. The site is not at fault.";
        return DecideResponse.create({ refusal: failure('interrupted', message) });
      }
    },
  };
}
