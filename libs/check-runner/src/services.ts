import type { FetchCalls, ImageCalls, RobotsCalls } from '@gotalt/contracts';
import type { Release } from '@gotalt/flow-control';
import type { Check } from './check';
import type { PageJob, PageReading } from './read-page';

export type ServiceName = 'gateway' | 'robots' | 'images';

/** What a check needs: gRPC clients in page-checker, and the services' own cores on the command line. */
export interface Services {
  gateway: Pick<FetchCalls, 'fetch'>;
  robots: Pick<RobotsCalls, 'getRobots'>;
  images: ImageCalls;
  /** Runs `readPage`, here or on a thread. */
  readPage(job: PageJob): Promise<PageReading>;
  /** Waits until a check may hold a large page in memory. */
  admitLargePage?: (check: Check, signal: AbortSignal) => Promise<Release>;
  /** Absent in one process, where no service can be down and a person would rather hear than wait. */
  outages?: {
    /** While it is not, no call is made, and so it is certain that no request was sent. */
    isReachable(service: ServiceName): boolean;
    isOutage(error: unknown): boolean;
    /** Of a failed call: whether it is certain that no service took it. */
    wasNeverSent(error: unknown): boolean;
  };
  /** Told of a fault of ours that became an `internal` outcome. */
  onFault(error: unknown): void;
}
