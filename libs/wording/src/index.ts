/** Such as `5,000`. */
export function figure(count: number): string {
  return count.toLocaleString('en');
}

/** Such as `1 page` or `5,000 addresses`. */
export function counted(count: number, noun: string): string {
  const plural = noun.endsWith('s') ? `${noun}es` : `${noun}s`;
  return `${figure(count)} ${count === 1 ? noun : plural}`;
}

/** At most `length` UTF-16 code units, ending in an ellipsis if anything was dropped. Surrogate pairs stay whole. */
export function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  const splitsPair = (text.codePointAt(length - 2) ?? 0) > 0xffff;
  return `${text.slice(0, length - (splitsPair ? 2 : 1))}…`;
}
