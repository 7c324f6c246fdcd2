import { runCheck, type Check, type Services } from '@gotalt/check-runner';
import type { CheckResult } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import type { Watchdog } from '@gotalt/flow-control';
import type { Settings } from './settings';

/** For a page that arrives at the last moment, and must still wait for a thread. */
const MARGIN_MS = MINUTE_MS;

interface WatchedRun {
  services: Services;
  settings: Settings;
  stopping: AbortSignal;
  watchdog: Watchdog;
}

/**
 * A check outlasts its time limit only while it waits out an outage, and then it asks before each try whether the
 * service can be reached. One that does neither is stuck.
 */
export function runWatched(check: Check, { services, settings, stopping, watchdog }: WatchedRun): Promise<CheckResult> {
  return watchdog.watch('running a check', settings.GOTALT_CHECK_TIMEOUT_MS + MARGIN_MS, (alive) => {
    const { outages } = services;
    const isReachable: NonNullable<typeof outages>['isReachable'] = (name) => {
      alive();
      return outages?.isReachable(name) ?? true;
    };
    return runCheck(check, {
      services: { ...services, outages: outages && { ...outages, isReachable } },
      settings,
      stopping,
    });
  });
}
