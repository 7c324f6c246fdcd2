import type { FetchCalls, ImageCalls, RobotsCalls } from '@gotalt/contracts';
import type { Slots } from '@gotalt/flow-control';
import type { PageJob, PageReading } from './read-page';

export type ServiceName = 'gateway' | 'robots' | 'images';

/** What a check needs: gRPC clients in page-checker, and the services' own cores on the command line. */
export interface Services {
  gateway: Pick<FetchCalls, 'fetch'>;
  robots: Pick<RobotsCalls, 'getRobots'>;
  images: ImageCalls;
  /** Runs `readPage`, here or on a thread. */
  readPage(job: PageJob): Promise<PageReading>;
  /** One is held for each large page in memory. */
  largePages?: Slots;
  /** Absent in one process, where no service can be down. */
  outages?: {
    /** While it is not, no call is made, and so it is certain that no request was sent. */
    isReachable(service: ServiceName): boolean;
    isOutage(error: unknown): boolean;
  };
  /** Told of a fault of ours that became an `internal` outcome. */
  onFault(error: unknown): void;
}
