/** Whether a copy has shrunk so far that data was more likely lost than removed. */
export function isMuchSmaller(count: number, countBefore: number): boolean {
  return count < countBefore / 2;
}
