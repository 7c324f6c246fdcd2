import { MONITORING_LIMITS, type Refusal } from '@gotalt/contracts';
import { parseAddress, siteOf } from '@gotalt/crawl-policy';
import { figure } from '@gotalt/wording';
import { ServerError, Status } from 'nice-grpc-common';

const { accountLength, batch, pagesPerSite } = MONITORING_LIMITS;

export const SITE_IS_FULL = `An account can monitor ${figure(pagesPerSite)} pages of one site at most.`;

export interface Address {
  url: URL;
  schemeAssumed: boolean;
}

export function invalid(problem: string): ServerError {
  return new ServerError(Status.INVALID_ARGUMENT, problem);
}

export function notMonitored(what: 'page' | 'site'): ServerError {
  return new ServerError(Status.NOT_FOUND, `The account does not monitor that ${what}.`);
}

export function requireAccount(account: string): string {
  if (account.trim() !== '' && account.length <= accountLength) return account;
  throw invalid(`An account's name has 1 to ${accountLength} characters, and is not blank.`);
}

export function requireAddress(typed: string): Address {
  const parsed = parseAddress(typed);
  if (!parsed.usable) throw invalid(parsed.problem);
  return parsed;
}

export function usableAddresses(addresses: string[]): Address[] {
  return addresses.map((address) => parseAddress(address)).filter((parsed) => parsed.usable);
}

/** From a site's name, or from any address on it. */
export function requireSite(typed: string): string {
  return siteOf(requireAddress(typed).url);
}

/** Reads each item of a call. One that is an invalid argument is refused by its index, and the rest are kept. */
export function readEach<Item, Value>(
  items: Item[],
  read: (item: Item) => Value,
): { taken: { index: number; value: Value }[]; refused: Refusal[] } {
  if (items.length > batch.items) throw invalid(`A call takes ${figure(batch.items)} addresses or records at most.`);
  const taken: { index: number; value: Value }[] = [];
  const refused: Refusal[] = [];
  for (const [index, item] of items.entries()) {
    try {
      taken.push({ index, value: read(item) });
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      refused.push({ index, problem: error.details });
    }
  }
  return { taken, refused };
}

export function requireTime(time: string | undefined, field: string): number {
  const ms = Date.parse(time ?? '');
  if (Number.isNaN(ms)) throw invalid(`There is no time in ${field}.`);
  return ms;
}
