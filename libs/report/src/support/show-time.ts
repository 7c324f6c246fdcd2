import ms from 'ms';

/** To the second. Support and site owners are seldom in one time zone, so every time is in UTC. */
export function showTime(time: string | number | undefined): string {
  const iso = new Date(time ?? 0).toISOString();
  return `${iso.slice(0, 10)} ${iso.slice(11, 19)} UTC`;
}

/** Also says roughly how far from now that is. */
export function showTimeFromNow(time: string | undefined, nowMs: number): string {
  const aheadMs = Date.parse(time ?? '') - nowMs;
  const distance = ms(Math.max(1000, Math.abs(aheadMs)), { long: true });
  return `${showTime(time)} (${aheadMs > 0 ? `in ${distance}` : `${distance} ago`})`;
}
