import type { Logger } from 'pino';

const REMINDER_MS = 60_000;

/** A cause can hold an id, and so differ each time. */
const CAUSES_A_MINUTE = 5;

export interface OutageLog {
  failed: (error: unknown) => void;
  /** Logged once, and only after a failure. */
  recovered: () => void;
}

/** During an outage the same step fails several times a second. This warns of each cause once a minute. */
export function outageLog(logger: Logger, messages: { failed: string; recovered?: string }): OutageLog {
  const warned = new Set<string>();
  let minuteBeganAt = 0;
  return {
    failed(error) {
      if (Date.now() - minuteBeganAt >= REMINDER_MS) warned.clear();
      if (warned.size === 0) minuteBeganAt = Date.now();
      const { message, code } = (error ?? {}) as NodeJS.ErrnoException;
      const cause = message || code || 'no answer';
      const isNews = !warned.has(cause) && warned.size < CAUSES_A_MINUTE;
      if (isNews) warned.add(cause);
      logger[isNews ? 'warn' : 'debug']({ cause, err: error }, messages.failed);
    },
    recovered() {
      if (warned.size > 0 && messages.recovered) logger.info(messages.recovered);
      warned.clear();
    },
  };
}
