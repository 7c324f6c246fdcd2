import { isPauseScope, MAX_NOTE_LENGTH, type OperatorPause, type PauseScope, type SiteHold } from '@gotalt/contracts';
import type { Stops } from '@gotalt/messaging';
import { ClientError, GotAltError } from './errors';

/** The operator's switches. They need the services' NATS permissions, which a caller's do not include. */
export interface OperatorClient {
  /** Stops monitoring, research or all fetching until it is resumed. No work is lost. */
  pause(scope: PauseScope, options: { note: string }): Promise<OperatorPause>;
  /** Ends the scope's own pause or, with `all`, every pause. Returns the pauses that are still in force. */
  resume(scope: PauseScope): Promise<OperatorPause[]>;
  /** The pauses in force. */
  pauses(): Promise<OperatorPause[]>;
  /** The holds in force, by site. */
  holds(): Promise<SiteHold[]>;
}

export function operatorClient(connect: () => Promise<Stops>): OperatorClient {
  async function withStops<T>(work: (stops: Stops) => Promise<T>): Promise<T> {
    return work(await connect()).catch((cause: unknown) => {
      const { message } = cause as Error;
      if (!message.includes('Permissions Violation')) {
        throw new ClientError('unavailable', `The holds and pauses cannot be reached (${message}).`, { cause });
      }
      throw new GotAltError('permission-denied', 'This NATS user may not read or change holds and pauses.', { cause });
    });
  }

  return {
    async pause(scope, { note }) {
      requireScope(scope);
      if (typeof note !== 'string' || note.trim() === '' || note.length > MAX_NOTE_LENGTH) {
        throw new GotAltError('invalid-argument', `The note must say why, in ${MAX_NOTE_LENGTH} characters at most.`);
      }
      return (await withStops((stops) => stops.pause(scope, note.trim()))).pause;
    },
    async resume(scope) {
      requireScope(scope);
      return (await withStops((stops) => stops.resume(scope))).pauses;
    },
    pauses: () => withStops((stops) => stops.pauses()),
    holds: () => withStops((stops) => stops.holds()),
  };
}

function requireScope(scope: unknown): void {
  if (!isPauseScope(scope)) throw new GotAltError('invalid-argument', 'The scope is monitoring, research or all.');
}
