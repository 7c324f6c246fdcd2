import { parseLogLine, type MemberName } from '@gotalt/local-servers';
import { plainText } from '@gotalt/report/plain-text';
import { cut } from '@gotalt/wording';

const MAX_VALUE_LENGTH = 200;
const UNSHOWN_FIELDS = new Set(['level', 'msg', 'time', 'service', 'pid', 'trace_id', 'span_id']);
/** What every service says as it starts and stops. */
const ROUTINE = /^(Ready|Stopping|Connected to .*|Server listening at .*)$/;

/** What a person should see of a line of output, if anything. */
export function readableLog(name: MemberName, line: string, showsInfo: boolean): string | undefined {
  if (name === 'nats') return /\[(?:ERR|FTL)\] (.*)/.exec(line)?.[1];
  // Redis marks its errors just as it marks advice on tuning the kernel.
  if (name === 'redis') return undefined;

  const entry = parseLogLine(line);
  const isQuiet = entry.level === 'info' || entry.level === 'debug';
  if (isQuiet && (!showsInfo || ROUTINE.test(entry.msg))) return undefined;

  const fields = Object.entries(entry)
    .filter(([field, value]) => !UNSHOWN_FIELDS.has(field) && value !== '')
    .map(([field, value]) => `${field}=${show(value)}`);
  const level = entry.level && !isQuiet ? `${entry.level}: ` : '';
  // A log may quote a site, which must not be able to steer the terminal.
  return plainText([level + entry.msg, ...fields].join('  '));
}

function show(value: unknown): string {
  const shown = (value as Partial<Error> | null)?.message ?? value;
  const text = typeof shown === 'string' ? shown : JSON.stringify(shown);
  return cut(text, MAX_VALUE_LENGTH);
}
