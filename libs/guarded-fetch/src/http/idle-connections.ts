import type { Connection } from './connection';

/** Shorter than servers' own idle limits, so that a request seldom meets a connection that is just being closed. */
const KEEP_ALIVE_MS = 2000;

/** Connections that wait for another request to their origin. */
export class IdleConnections {
  readonly #byOrigin = new Map<string, Map<Connection, NodeJS.Timeout>>();

  keep(origin: string, connection: Connection): void {
    const drop = (): void => {
      this.#forget(origin, connection);
      connection.destroy();
    };
    const idle = this.#byOrigin.get(origin) ?? new Map<Connection, NodeJS.Timeout>();
    this.#byOrigin.set(origin, idle.set(connection, setTimeout(drop, KEEP_ALIVE_MS)));
    connection.watchWhileIdle(drop);
  }

  /** The one that was used last, as the least likely to be closing. */
  take(origin: string): Connection | undefined {
    const connection = [...(this.#byOrigin.get(origin)?.keys() ?? [])].at(-1);
    if (connection) this.#forget(origin, connection);
    return connection;
  }

  close(): void {
    for (const origin of this.#byOrigin.keys()) {
      for (let connection = this.take(origin); connection; connection = this.take(origin)) connection.destroy();
    }
  }

  #forget(origin: string, connection: Connection): void {
    const idle = this.#byOrigin.get(origin);
    connection.stopWatching();
    clearTimeout(idle?.get(connection));
    idle?.delete(connection);
    if (idle?.size === 0) this.#byOrigin.delete(origin);
  }
}
