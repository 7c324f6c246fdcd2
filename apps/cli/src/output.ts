import { pipeline } from 'node:stream/promises';
import { terminalJson } from '@gotalt/report/plain-text';

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(terminalJson(value, process.stdout.isTTY ? 2 : undefined));
}

/** For a result that may be too large for memory. */
export function printAll(pieces: AsyncIterable<string>): Promise<void> {
  return pipeline(pieces, process.stdout, { end: false });
}

/** For what is not the command's result, so that standard output can be piped. */
export function printAside(text: string): void {
  process.stderr.write(`${text}\n`);
}

export interface Terminal {
  columns: number;
  color: boolean;
}

export function terminal(): Terminal {
  const { stdout } = process;
  return stdout.isTTY ? { columns: stdout.columns || 100, color: stdout.hasColors() } : { columns: 100, color: false };
}
