import ipaddr from 'ipaddr.js';
import { parseAddressRule, type AddressRule } from './address-rule';

export type Nat64Prefix = AddressRule['block'];

/**
 * RFC 6052's well-known prefix, and the first /96 of RFC 8215's local-use block. Elsewhere in that block only the
 * operator knows which bits the translator reads, and a wrong guess would let a private address through.
 */
const USUAL_PREFIXES = [ipaddr.parseCIDR('64:ff9b::/96'), ipaddr.parseCIDR('64:ff9b:1::/96')];

/** RFC 6052 section 2.2. */
const PREFIX_LENGTHS = [32, 40, 48, 56, 64, 96];
const RESERVED_OCTET = 8;

export function parseNat64Prefix(text: string): Nat64Prefix | undefined {
  const block = parseAddressRule(text)?.block;
  return block?.[0].kind() === 'ipv6' && PREFIX_LENGTHS.includes(block[1]) ? block : undefined;
}

/** The IPv4 address to which a NAT64 translator would carry a connection, if the address is one of a translator's. */
export function embeddedIpv4(address: ipaddr.IPv4 | ipaddr.IPv6, prefixes: Nat64Prefix[]): ipaddr.IPv4 | undefined {
  if (address.kind() !== 'ipv6') return undefined;
  const [, bits] = [...prefixes, ...USUAL_PREFIXES].find((prefix) => address.match(prefix)) ?? [];
  if (bits === undefined) return undefined;
  const octets = address.toByteArray().filter((_, index) => index >= bits / 8 && index !== RESERVED_OCTET);
  return new ipaddr.IPv4(octets.slice(0, 4));
}
