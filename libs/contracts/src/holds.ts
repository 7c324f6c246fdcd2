import type { SiteHold } from './generated/gotalt/fetch/v1/record';

export function isInForce(hold: SiteHold | undefined, nowMs: number): boolean {
  if (!hold || hold.releasedAt !== undefined) return false;
  return hold.until === undefined || nowMs < Date.parse(hold.until);
}
