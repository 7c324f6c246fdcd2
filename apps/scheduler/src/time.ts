/** Milliseconds since 1970, as `Date.now`. Redis is always told the time, and never asked for it. */
export type Clock = () => number;

export function timestamp(ms: number): string {
  return new Date(ms).toISOString();
}

/** Another machine's time of something that has happened, so it cannot be later than now. */
export function pastTime(reported: string | undefined, now: number): number {
  const time = Date.parse(reported ?? '');
  return time < now ? time : now;
}
