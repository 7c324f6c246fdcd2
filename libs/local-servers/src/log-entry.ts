export interface LogEntry {
  /** `debug`, `info`, `warn`, `error` or `fatal`. Absent on a line that is not from the logger, such as Node's own. */
  level?: string;
  msg: string;
  [field: string]: unknown;
}

/** Reads a line of a service's output. */
export function parseLogLine(line: string): LogEntry {
  try {
    return line.startsWith('{') ? { msg: '', ...(JSON.parse(line) as object) } : { msg: line };
  } catch {
    return { msg: line };
  }
}
