import ipaddr from 'ipaddr.js';
import type { AddressRule } from './address-rule';

export interface AddressPolicy {
  allow: AddressRule[];
  deny: AddressRule[];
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

/** Says whether an IP address may be dialled. An operator's denial wins over an exception. */
export function classifyAddress(text: string, port: number, policy: AddressPolicy): AddressVerdict {
  const address = ipaddr.parse(text);
  const covers = (rule: AddressRule): boolean => within(address, rule.block) && (rule.port ?? port) === port;
  if (policy.deny.some(covers)) return { dial: false, range: 'denied' };

  const range = rangeOf(address);
  if (range === 'public') return { dial: true, range };
  return policy.allow.some(covers) ? { dial: true, range: 'allowed' } : { dial: false, range };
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
