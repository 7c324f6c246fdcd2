import { failure, isNetworkOutage, type Failure, type NetworkOutage, type Reason } from '@gotalt/contracts';
import type { Probe } from './probe';

export interface Witness {
  outage: NetworkOutage;
  probe: Probe;
}

/**
 * An outage can end between a failure and the probe that follows. So a hop that fails sooner than this is dialled
 * once more after the probe, and one that takes longer has the way out probed while it waits.
 */
const SLOW_MS = 2000;

/** What an outage of ours looks like from here. */
const SUSPECT = new Set<string>(['dns', 'connection', 'timeout', 'tls'] satisfies Reason[]);

const WHAT_FAILED: Record<NetworkOutage, string> = {
  'resolver-outage': "GotAlt's own DNS server is not answering",
  'egress-outage': "GotAlt's own connection to the internet is not working",
};

export function outageFailure(outage: NetworkOutage): Failure {
  const message = `${WHAT_FAILED[outage]}, so this could not be read. The site is not at fault. Try again in a few minutes.`;
  return failure('interrupted', message, { cause: outage });
}

/** Decides whose fault one hop's failure is, by the probes that bear on it. */
export class HopWatch {
  readonly #beganAt = performance.now();
  readonly #timer: NodeJS.Timeout | undefined;

  constructor(private readonly witnesses: Witness[]) {
    if (witnesses.length === 0) return;
    this.#timer = setTimeout(() => {
      for (const { probe } of witnesses) probe.askUnlessAskedSince(this.#beganAt);
    }, SLOW_MS);
  }

  /** The site has seen no request, so another try costs it nothing. */
  async deservesAnotherDial(failed: Failure | undefined): Promise<boolean> {
    const wasQuick = performance.now() - this.#beganAt < SLOW_MS;
    if (!failed?.unreachable || !wasQuick || this.witnesses.length === 0) return false;
    return (await this.#outage()) === undefined;
  }

  /** The failure as it was given, if our own way out can be shown to have worked all along. Otherwise it is ours. */
  async judge(failed: Failure): Promise<Failure> {
    // A failure that is already known for ours is probed too, since it is the probes that tell the operator.
    const outage = SUSPECT.has(failed.reason) || isNetworkOutage(failed.cause) ? await this.#outage() : undefined;
    return outage ? outageFailure(outage) : failed;
  }

  end(): void {
    clearTimeout(this.#timer);
  }

  async #outage(): Promise<NetworkOutage | undefined> {
    for (const { outage, probe } of this.witnesses) if (!(await probe.vouchesSince(this.#beganAt))) return outage;
    return undefined;
  }
}
