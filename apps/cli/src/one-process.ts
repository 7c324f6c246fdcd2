import type { FetchCalls, RobotsCalls } from '@gotalt/contracts';
import { createGateway, describeExceptions, gatewaySettings, type Outage } from '@gotalt/guarded-fetch';
import { createRobotsService } from '@gotalt/robots-cache';
import { readSettings } from '@gotalt/service-kit/read-settings';
import { printAside } from './output';

export type Environment = Record<string, string | undefined>;

export interface Fetchers {
  gateway: FetchCalls;
  robots: RobotsCalls;
}

/** Runs `work` with the cores of fetch-gateway and robots-service in this process: the same guards, and no servers. */
export async function withFetchers<T>(
  work: (fetchers: Fetchers) => Promise<T>,
  env: Environment = process.env,
): Promise<T> {
  const settings = readSettings(gatewaySettings, env);
  const exceptions = describeExceptions(settings);
  if (exceptions) printAside(`Warning: ${exceptions}`);

  const robots = createRobotsService({ gateway: { fetchRobots: (...call) => gateway.fetchRobots(...call) } });
  let outage: Outage | undefined;
  const gateway = createGateway({ settings, robots, onProbe: (found) => (outage ??= found) });
  try {
    return await work({ gateway, robots });
  } finally {
    robots.close();
    await gateway.close();
    if (outage) printAside(`Warning: ${outage.problem}`);
  }
}
