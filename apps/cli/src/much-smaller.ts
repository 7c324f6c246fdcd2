/** Less than a Redis Cluster of three masters loses with one of them. */
const USUAL_LOSS = 1 / 4;

/** Whether a copy has shrunk so far that data was more likely lost than removed. */
export function isMuchSmaller(count: number, countBefore: number, usualLoss = USUAL_LOSS): boolean {
  return count < countBefore * (1 - usualLoss);
}
