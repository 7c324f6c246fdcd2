import ipaddr from 'ipaddr.js';
import type { AddressRule } from './address-rule';
import { embeddedIpv4, type Nat64Prefix } from './nat64';

export interface AddressPolicy {
  allow: AddressRule[];
  deny: AddressRule[];
  /** Besides the usual ones. */
  nat64?: Nat64Prefix[];
}

export interface AddressVerdict {
  dial: boolean;
  /** `public`, `allowed` or `denied` by an operator, or the name of the special range, such as `loopback`. */
  range: string;
}

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** IANA hands out global IPv6 addresses from this block only. ipaddr.js calls several others unicast too. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

const NOT_PUBLIC_THOUGH_UNICAST = [
  ipaddr.parseCIDR('3ffe::/16'), // the retired 6bone
  ipaddr.parseCIDR('168.63.129.16/32'), // Azure's platform address, inside every virtual network there
];

/**
 * Says whether an IP address may be dialled. An operator's denial wins over an exception. A NAT64 address is as public
 * as the IPv4 address in it, but takes none of that one's exceptions: the translator's 127.0.0.1 is not ours.
 */
export function classifyAddress(text: string, port: number, policy: AddressPolicy): AddressVerdict {
  const address = ipaddr.parse(text);
  const destination = embeddedIpv4(address, policy.nat64 ?? []) ?? address;
  const covers = (rules: AddressRule[], covered: Address): boolean =>
    rules.some((rule) => within(covered, rule.block) && (rule.port ?? port) === port);
  if (covers(policy.deny, address) || covers(policy.deny, destination)) return { dial: false, range: 'denied' };

  const range = rangeOf(destination);
  if (range === 'public') return { dial: true, range };
  return covers(policy.allow, address) ? { dial: true, range: 'allowed' } : { dial: false, range };
}

function rangeOf(address: Address): string {
  const range = address.range();
  if (range !== 'unicast') return range;
  const unassigned = address.kind() === 'ipv6' && !within(address, GLOBAL_IPV6);
  return unassigned || NOT_PUBLIC_THOUGH_UNICAST.some((block) => within(address, block)) ? 'reserved' : 'public';
}

function within(address: Address, block: [Address, number]): boolean {
  return address.kind() === block[0].kind() && address.match(block);
}
