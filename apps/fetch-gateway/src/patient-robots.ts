import { setTimeout as delay } from 'node:timers/promises';
import { DecideResponse, failure, type RobotsCalls } from '@gotalt/contracts';
import { isOutage } from '@gotalt/service-kit';

/** Enough to get past one replica's restart without giving up half-way along a chain of redirects. */
const RETRY_DELAYS_MS = [20, 200, 1000];

/**
 * Turns an outage of robots-service into a refusal that is our own fault. The outcome then tells the caller whether
 * anything had been sent, which a gRPC error could not, and the caller waits and tries again.
 */
export function patientRobots(robots: RobotsCalls): Pick<RobotsCalls, 'decide'> {
  return {
    async decide(request, { signal }) {
      for (let attempt = 0; ; attempt++) {
        try {
          return await robots.decide(request, { signal });
        } catch (error) {
          if (!isOutage(error)) throw error;
        }
        const delayMs = RETRY_DELAYS_MS[attempt];
        if (delayMs === undefined) break;
        await delay(delayMs, undefined, { signal });
      }
      const message = "GotAlt's robots.txt service did not answer. The site is not at fault.";
      return DecideResponse.create({ refusal: failure('interrupted', message) });
    },
  };
}
