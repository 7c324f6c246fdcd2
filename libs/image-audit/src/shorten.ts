import { tidy } from '@gotalt/page-audit/text';
import { cut } from '@gotalt/wording';

/** One line of at most `length` UTF-16 code units. */
export function shorten(text: string, length: number): string {
  return cut(tidy(text), length);
}
