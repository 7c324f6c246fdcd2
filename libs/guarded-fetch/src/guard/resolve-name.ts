import { randomBytes } from 'node:crypto';
import type { ResolverOptions } from 'node:dns';
import { Resolver } from 'node:dns/promises';
import { failure } from '@gotalt/contracts';
import { TimeLimit } from '@gotalt/flow-control';
import { FetchFailure } from '../fetch-failure';
import { ipLiteral } from './address-rule';

export type ResolveName = (name: string) => Promise<string[]>;

type Family = 'resolve4' | 'resolve6';

/** A family's addresses, or the code of the error that came instead. */
type Reply = string[] | string;

/** Shorter than a connection's limit, so that a silent name is reported as one. */
const LOOKUP_TIMEOUT_MS = 8000;
const PROBE_TIMEOUT_MS = 4000;

/**
 * How long the other family is waited for once this one has answered (RFC 8305 section 3). IPv4 gets longer,
 * since it is often all that our own network can reach. An answer that comes later is neither judged nor dialled.
 */
const WAIT_FOR_OTHER_MS: Record<Family, number> = { resolve4: 250, resolve6: 1000 };

const NO_ADDRESS = ['ENOTFOUND', 'ENODATA', 'EBADNAME'];
const OUR_OWN = ['ENOMEM', 'ECANCELLED'];

/** RFC 6761 section 6.3: these names are loopback, and are never sent to a DNS server. */
export function isLocalhost(name: string): boolean {
  return /(^|\.)localhost\.?$/.test(name);
}

/**
 * Asks DNS directly rather than through `dns.lookup`, which runs only two lookups at a time, so that a slow name
 * would hold up all others, and which would try a cluster's search domains on a stranger's name.
 */
export class NameResolver {
  /** It learns which of the servers answer, and how fast. */
  readonly #shared: Resolver;
  #inUse: boolean;

  constructor(
    private readonly overrides: Map<string, string[]>,
    private readonly servers: string[],
  ) {
    this.#shared = this.#newResolver({ timeout: 2000, tries: 2 });
    this.#inUse = servers.length > 0 && !overrides.has('*');
  }

  /** DNS servers were named for it, or it has had to ask the system's. */
  get inUse(): boolean {
    return this.#inUse;
  }

  needsDns(host: string): boolean {
    return ipLiteral(host) === undefined && this.#known(host) === undefined;
  }

  readonly resolve: ResolveName = async (name) => {
    const known = this.#known(name);
    if (known) return known;

    this.#inUse = true;
    const replies = await this.#askBothFamilies(name);
    const addresses = replies.flatMap((reply) => (typeof reply === 'string' ? [] : reply));
    if (addresses.length > 0) return addresses;
    const codes = replies.filter((reply) => typeof reply === 'string');
    throw failureOf(name, codes);
  };

  /**
   * Says what is wrong with the resolver, if it cannot answer a question that takes it out to the internet. A new
   * name is in no cache. It is under .com, where the registry denies it and no site's server is asked. A resolver may
   * deny reserved and top-level names by itself, but not these, which are signed with opt-out (RFC 8198 section 5.2).
   */
  async probe(signal: AbortSignal): Promise<string | undefined> {
    const limit = new TimeLimit(PROBE_TIMEOUT_MS, signal);
    const name = `gotaltbot-probe-${randomBytes(8).toString('hex')}.com`;
    const reply = await this.#askAfresh(name, 'resolve4', limit.signal);
    limit.clear();
    if (typeof reply !== 'string' || NO_ADDRESS.includes(reply)) return undefined;
    return `The DNS resolver at ${this.#shared.getServers().join(', ')} cannot look up new names (${reply}).`;
  }

  close(): void {
    this.#shared.cancel();
  }

  #known(name: string): string[] | undefined {
    const override = this.overrides.get(name.replace(/\.$/, '')) ?? this.overrides.get('*');
    return override ?? (isLocalhost(name) ? ['127.0.0.1', '::1'] : undefined);
  }

  /** IPv4's reply comes first. A family that is still silent at the end counts as timed out. */
  async #askBothFamilies(name: string): Promise<Reply[]> {
    const replies: Record<Family, Reply> = { resolve4: 'ETIMEOUT', resolve6: 'ETIMEOUT' };
    const ended = new AbortController();
    await new Promise((end) => {
      const endAfter = (ms: number): void => new TimeLimit(ms, ended.signal).signal.addEventListener('abort', end);
      const ask = async (family: Family): Promise<void> => {
        const reply = (replies[family] = await this.#ask(name, family, ended.signal));
        if (typeof reply !== 'string' || reply === 'ENOTFOUND') endAfter(WAIT_FOR_OTHER_MS[family]);
      };
      endAfter(LOOKUP_TIMEOUT_MS);
      void Promise.all([ask('resolve4'), ask('resolve6')]).then(end);
    });
    ended.abort();
    return [replies.resolve4, replies.resolve6];
  }

  /** c-ares shortens its timeout to fit the answers that it has seen, down to 250 ms. A new resolver has seen none. */
  async #ask(name: string, family: Family, signal: AbortSignal): Promise<Reply> {
    const reply = await this.#shared[family](name).catch(codeOf);
    return reply === 'ETIMEOUT' && !signal.aborted ? this.#askAfresh(name, family, signal) : reply;
  }

  async #askAfresh(name: string, family: Family, signal: AbortSignal): Promise<Reply> {
    const resolver = this.#newResolver({ timeout: 1500, tries: 4 });
    signal.addEventListener('abort', () => resolver.cancel());
    const reply = await resolver[family](name).catch(codeOf);
    return reply === 'ECANCELLED' ? 'ETIMEOUT' : reply;
  }

  #newResolver(options: ResolverOptions): Resolver {
    const resolver = new Resolver(options);
    if (this.servers.length > 0) resolver.setServers(this.servers);
    return resolver;
  }
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'EUNKNOWN';
}

function failureOf(name: string, codes: string[]): FetchFailure {
  const code = codes.includes('ENOTFOUND') ? undefined : codes.find((each) => !NO_ADDRESS.includes(each));
  const cause = { code: code ?? (codes.includes('ENOTFOUND') ? 'ENOTFOUND' : codes[0]) };
  if (code && OUR_OWN.includes(code)) {
    const message = `GotAltBot could not ask its own DNS server (${code}). The site is not at fault.`;
    return new FetchFailure(failure('interrupted', message), { cause });
  }
  const message = code
    ? `The name ${name} could not be looked up in DNS (${code}).`
    : `There is no site called ${name}: the name has no address in DNS.`;
  return new FetchFailure(failure('dns', message, { unreachable: true }), { cause });
}
