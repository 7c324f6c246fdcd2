import { readdirSync, readFileSync } from 'node:fs';

// Read from /proc, so the tools that use this run on Linux only.

/** Processor time so far, of a process on all its threads and of its running children. */
export function cpuMsOf(pid: number): number {
  const nanoseconds = withChildren(pid).flatMap((each) =>
    threadsOf(each).map((thread) => Number.parseInt(read(`${thread}/schedstat`)) || 0),
  );
  return sum(nanoseconds) / 1e6;
}

/** Resident memory now, of a process and its children, in millions of bytes. Shared pages count for each. */
export function memoryMbOf(pid: number): number {
  const kibibytes = withChildren(pid).map((each) =>
    Number(/VmRSS:\s+(\d+)/.exec(read(`/proc/${each}/status`))?.[1] ?? 0),
  );
  return (sum(kibibytes) * 1024) / 1e6;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function withChildren(pid: number): number[] {
  const all = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const children = all.filter((other) => /\) \S (\d+)/.exec(read(`/proc/${other}/stat`))?.[1] === String(pid));
  return [pid, ...children.map(Number)];
}

function threadsOf(pid: number): string[] {
  return unlessGone(() => readdirSync(`/proc/${pid}/task`), []).map((id) => `/proc/${pid}/task/${id}`);
}

function read(path: string): string {
  return unlessGone(() => readFileSync(path, 'utf8'), '');
}

function unlessGone<T>(get: () => T, nothing: T): T {
  try {
    return get();
  } catch {
    return nothing;
  }
}
