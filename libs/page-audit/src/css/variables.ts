import { addTo } from '../collections';
import type { Declaration } from './read-css';

const REFERENCE = /var\(\s*(--[^\s,()]+)\s*/gi;
/** Each variable can repeat another many times over. */
const MAX_VALUE_LENGTH = 2_000;

/** The custom properties that ordinary declarations refer to, directly or through others. */
export function variablesUsedBy(declarations: readonly Declaration[]): Set<string> {
  const valuesOf = new Map<string, string[]>();
  for (const { property, value } of declarations) addTo(valuesOf, property.startsWith('--') ? property : '', value);

  const used = new Set(['']);
  for (const name of used) {
    for (const value of valuesOf.get(name) ?? [])
      for (const [, other = ''] of value.matchAll(REFERENCE)) used.add(other);
  }
  return used;
}

/** A value with each var() replaced; nothing if one has neither a value nor a fallback. */
export function substitute(value: string, valueOf: (variable: string) => string | undefined): string | undefined {
  if (value.length > MAX_VALUE_LENGTH) return undefined;
  const reference = new RegExp(REFERENCE);
  let done = '';
  let from = 0;
  for (let found: RegExpExecArray | null; (found = reference.exec(value));) {
    const end = closingBracket(value, reference.lastIndex);
    const fallback = value[reference.lastIndex] === ',' ? value.slice(reference.lastIndex + 1, end) : undefined;
    const part = valueOf(found[1] ?? '') ?? (fallback && substitute(fallback, valueOf));
    if (part === undefined || done.length > MAX_VALUE_LENGTH) return undefined;
    done += value.slice(from, found.index) + part;
    reference.lastIndex = from = end + 1;
  }
  return (done + value.slice(from)).trim();
}

function closingBracket(value: string, from: number): number {
  let depth = 1;
  for (let at = from; at < value.length; at++) {
    depth += Number(value[at] === '(') - Number(value[at] === ')');
    if (depth === 0) return at;
  }
  return value.length;
}
