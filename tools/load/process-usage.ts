import { readFileSync } from 'node:fs';

/** Linux reports processor time in hundredths of a second. */
const TICK_MS = 10;

export interface Usage {
  cpuMs: number;
  /** Resident. Pages that processes share are counted in each. */
  memoryMib: number;
}

/** What a process and its children, past and present, have used. Linux only. */
export function usageOf(pid: number): Usage {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  // utime, stime, cutime and cstime, counted from the field after the program's name.
  const ticks = read('stat')
    .replace(/^.*\) /, '')
    .split(' ')
    .slice(11, 15);
  const usage = {
    cpuMs: ticks.reduce((sum, each) => sum + Number(each), 0) * TICK_MS,
    memoryMib: Number(/VmRSS:\s+(\d+)/.exec(read('status'))?.[1] ?? 0) / 1024,
  };
  for (const child of read(`task/${pid}/children`).match(/\d+/g) ?? []) {
    try {
      const { cpuMs, memoryMib } = usageOf(Number(child));
      usage.cpuMs += cpuMs;
      usage.memoryMib += memoryMib;
    } catch {
      // It has just ended.
    }
  }
  return usage;
}
