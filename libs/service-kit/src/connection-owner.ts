import type { Logger } from 'pino';
import type { Lifecycle } from './lifecycle';
import { outageLog, type OutageLog } from './outage-log';

/** The service that a connection to NATS or Redis belongs to. */
export interface ConnectionOwner {
  name: string;
  logger: Logger;
  lifecycle: Lifecycle;
  /** Whether it is unready without the connection. */
  required: boolean;
}

export function connectionLog(server: string, { logger }: ConnectionOwner): OutageLog {
  return outageLog(logger, { failed: `Waiting for ${server}`, recovered: `Connected to ${server}` });
}
