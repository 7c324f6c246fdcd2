import { figure } from '@gotalt/wording';
import { GOTALTBOT_MAX_BYTES, MAX_LINE_BYTES, STANDARD_MAX_BYTES } from '../limits';
import { problem, type Problem } from './problem';

const READERS = [
  [STANDARD_MAX_BYTES, 'Google and other crawlers that follow the standard read'],
  [GOTALTBOT_MAX_BYTES, 'GotAltBot reads'],
] as const;

/** Finds where crawlers stop reading: the file, or one of its lines. */
export function* sizeProblems(bytes: string): Generator<Problem> {
  const ahead = new Map<number, string>(READERS);
  let number = 0;
  for (const { 1: content = '', index } of bytes.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    const end = index + content.length;
    for (const [limit, whoReads] of ahead) {
      if (end <= limit) break;
      ahead.delete(limit);
      const message = `${whoReads} only the first ${limit / 1024} KiB, so this line and all after it are ignored.`;
      yield problem('too-large', number, message);
    }

    const [effective = ''] = content.split('#', 1);
    if (effective.includes('\0')) {
      yield problem('invisible-character', number, 'Crawlers stop reading this line at an invisible NUL (U+0000).');
    } else if (effective.length > MAX_LINE_BYTES) {
      const limitText = figure(MAX_LINE_BYTES);
      yield problem('line-too-long', number, `Crawlers read only the first ${limitText} bytes of this line.`);
    }
  }
}
