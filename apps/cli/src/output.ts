export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** JSON leaves C1 control characters as they are, and some terminals obey them, so they are escaped too. */
export function terminalJson(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, null, indent);
  return json.replace(/[\u007f-\u009f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}

export function printJson(value: unknown): void {
  print(terminalJson(value, process.stdout.isTTY ? 2 : undefined));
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
