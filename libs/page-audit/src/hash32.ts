import { hash } from 'node:crypto';

/** Monitoring stores these, so the recipe must not change. */
export function hash32(text: string): number {
  return hash('sha256', text, 'buffer').readUInt32BE();
}
