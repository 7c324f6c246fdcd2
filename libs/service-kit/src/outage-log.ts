import type { Logger } from 'pino';
import type { Lifecycle } from './lifecycle';

const REMINDER_MS = 60_000;

/** The service that holds a connection. */
export interface Holder {
  name: string;
  logger: Logger;
  lifecycle: Lifecycle;
  /** Whether it is unready without the connection. */
  required: boolean;
}

/** Clients fail several times a second while a server is down. This logs each cause once a minute. */
export function outageLog(server: string, logger: Logger): { down: (error: unknown) => void; up: () => void } {
  const loggedAt = new Map<string, number>();
  return {
    down(error) {
      const { message, code } = (error ?? {}) as NodeJS.ErrnoException;
      const cause = message || code || 'no answer';
      if (Date.now() - (loggedAt.get(cause) ?? 0) < REMINDER_MS) return;
      loggedAt.set(cause, Date.now());
      logger.warn({ cause }, `Waiting for ${server}`);
    },
    up() {
      loggedAt.clear();
      logger.info(`Connected to ${server}`);
    },
  };
}
