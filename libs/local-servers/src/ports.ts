import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

// Below the range from which systems pick a port for an outgoing connection, or for `listen(0)`.
const FIRST_PORT = 20_000;
const LAST_PORT = 32_000;
const ATTEMPTS = 200;

export interface ReservedPort {
  port: number;
  release: () => void;
}

/**
 * Reserves a TCP port on loopback: `preferred` if it is free, else any. The reservation is a UDP socket with the same
 * number. Other processes that come here respect it, it holds while a server restarts, and it ends with this process.
 */
export async function reservePort(preferred?: number): Promise<ReservedPort> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const port = attempt === 0 && preferred ? preferred : randomInt(FIRST_PORT, LAST_PORT);
    const claim = createSocket('udp4').unref();
    const release = (): void => void claim.close();
    try {
      await once(claim.bind(port, LOOPBACK), 'listening');
      const trial = createServer().listen(port, LOOPBACK);
      await once(trial, 'listening');
      await once(trial.close(), 'close');
      return { port, release };
    } catch {
      release();
    }
  }
  throw new Error(`No port is free on ${LOOPBACK}.`);
}

/** Reservations that end together. */
export class PortBook {
  private readonly held: ReservedPort[] = [];

  async reserve(preferred?: number): Promise<number> {
    const reserved = await reservePort(preferred);
    this.held.push(reserved);
    return reserved.port;
  }

  releaseAll(): void {
    for (const { release } of this.held.splice(0)) release();
  }
}
