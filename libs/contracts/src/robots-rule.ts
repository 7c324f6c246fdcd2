import { cut } from '@gotalt/wording';
import type { RobotsRule } from './generated/gotalt/v1/status';

const MAX_QUOTED_LENGTH = 500;

/** A line of an origin's robots.txt, as results quote it. */
export function quoteRule({ text, line }: { text: string; line: number }, origin: string): RobotsRule {
  return { rule: cut(text, MAX_QUOTED_LENGTH), line, robotsUrl: `${origin}/robots.txt` };
}
