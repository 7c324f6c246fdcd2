import { unlessAborted } from '@gotalt/flow-control';

/** Most images are smaller, and so never wait behind the large ones of other sites. */
const FREE_BYTES = 512 * 1024;

export interface Holding {
  /** Resolves when the download may go on. */
  grow: (totalBytes: number) => Promise<void>;
  release: () => void;
}

/**
 * Memory for downloads whose size is not known until they end. When it runs out they all wait but one, which may
 * overdraw: otherwise half-finished downloads could hold it all, and each wait for the others.
 */
export class ByteBudget {
  private usedBytes = 0;
  private overdrawn: Holding | undefined;
  private waiters: (() => void)[] = [];

  constructor(private readonly capacityBytes: number) {}

  open(signal: AbortSignal): Holding {
    let heldBytes = 0;
    const holding: Holding = {
      grow: async (totalBytes) => {
        if (totalBytes <= FREE_BYTES) return;
        this.usedBytes += totalBytes - heldBytes;
        heldBytes = totalBytes;
        while (this.usedBytes > this.capacityBytes && (this.overdrawn ??= holding) !== holding) {
          await unlessAborted(new Promise<void>((resolve) => this.waiters.push(resolve)), signal);
        }
      },
      release: () => {
        this.usedBytes -= heldBytes;
        heldBytes = 0;
        if (this.overdrawn === holding) this.overdrawn = undefined;
        for (const wake of this.waiters.splice(0)) wake();
      },
    };
    return holding;
  }
}
