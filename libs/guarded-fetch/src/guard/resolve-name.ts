import { Resolver } from 'node:dns/promises';
import { failure } from '@gotalt/contracts';
import { FetchFailure } from '../fetch-failure';

export type ResolveName = (name: string) => Promise<string[]>;

/** A time-out is not among them: a DNS server that waits for a site's name servers is silent too. */
const OUR_TROUBLE = ['ECONNREFUSED', 'ENOMEM', 'ECANCELLED'];

/** RFC 6761 section 6.3: these names are loopback, and are never sent to a DNS server. */
export function isLocalhost(name: string): boolean {
  return /(^|\.)localhost\.?$/.test(name);
}

/**
 * Asks DNS directly rather than through `dns.lookup`, which runs only two lookups at a time, so that a slow name
 * would hold up all others, and which would try a cluster's search domains on a stranger's name.
 */
export function createNameResolver(overrides: Map<string, string[]>, servers: string[]): ResolveName {
  const resolver = new Resolver({ timeout: 2000, tries: 2 });
  if (servers.length > 0) resolver.setServers(servers);

  return async (name) => {
    const override = overrides.get(name.replace(/\.$/, '')) ?? overrides.get('*');
    if (override) return override;
    if (isLocalhost(name)) return ['127.0.0.1', '::1'];

    const answers = await Promise.allSettled([resolver.resolve4(name), resolver.resolve6(name)]);
    const addresses = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    if (addresses.length > 0) return addresses;

    const { code = 'ENODATA' } = answers[0].status === 'rejected' ? (answers[0].reason as NodeJS.ErrnoException) : {};
    if (OUR_TROUBLE.includes(code)) {
      const message = `GotAltBot could not ask its own DNS server (${code}). The site is not at fault.`;
      throw new FetchFailure(failure('interrupted', message));
    }
    const message = ['ENOTFOUND', 'ENODATA', 'EBADNAME'].includes(code)
      ? `There is no site called ${name}: the name has no address in DNS.`
      : `The name ${name} could not be looked up in DNS (${code}).`;
    throw new FetchFailure(failure('dns', message, { unreachable: true }));
  };
}
