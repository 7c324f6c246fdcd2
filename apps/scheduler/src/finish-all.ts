/** Works on all items at once. It throws only once all have ended, so that a step leaves nothing running behind it. */
export async function finishAll<T>(items: readonly T[], work: (item: T) => Promise<void>): Promise<void> {
  const failed = (await Promise.allSettled(items.map(work))).find((outcome) => outcome.status === 'rejected');
  if (failed) throw failed.reason;
}
