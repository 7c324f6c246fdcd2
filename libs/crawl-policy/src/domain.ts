import { getDomain } from 'tldts';

/**
 * The registered domain that a site belongs to, by the Public Suffix List. Its owner can make any number of sites, so
 * shares of our capacity go by domain. A platform's customers, such as those of github.io, each have their own.
 */
export function domainOf(site: string): string {
  return getDomain(site, { allowPrivateDomains: true, extractHostname: false }) ?? site;
}
