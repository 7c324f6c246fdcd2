import type { OperatorPause, Queue, SiteHold } from '@gotalt/contracts';
import type { QueueState } from '@gotalt/messaging';

/** `unknown` is no fault: the command was not told where to look. */
export interface Health {
  state: 'up' | 'not-ready' | 'down' | 'unknown';
  /** Never with credentials. */
  address?: string;
  detail?: string;
}

/** A server, or one replica of a service. */
export interface Part extends Health {
  name: string;
}

export interface QueueStatus extends QueueState {
  queue: Queue;
  /** Those of `depth` that a page-checker has in hand. */
  running: number;
}

export interface Status {
  /** Nothing that was looked at is down or unready. */
  healthy: boolean;
  /** The parts that were not looked at, of which `healthy` says nothing. */
  unseen: string[];
  parts: Part[];
  /** Empty if NATS could not say. */
  queues: QueueStatus[];
  /** Those in force. Like the holds and the warnings, they have no say in `healthy`. */
  pauses: OperatorPause[];
  holds: SiteHold[];
  warnings: string[];
}
