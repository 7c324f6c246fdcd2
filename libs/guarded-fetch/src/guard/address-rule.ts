import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** An operator's exception or addition to the guard. */
export interface AddressRule {
  text: string;
  block: [ipaddr.IPv4 | ipaddr.IPv6, number];
  /** Absent: every port. */
  port?: number;
}

const BLOCK = /^(?<address>[^/]+)\/(?<bits>\d{1,3})$/;
const WITH_PORT = /^(?<address>[\d.]+|\[.+\]):(?<port>\d{1,5})$/;

/** Reads `10.0.0.0/8`, `127.0.0.1`, `127.0.0.1:8080` or `[::1]:8080`. */
export function parseAddressRule(text: string): AddressRule | undefined {
  const { address = text, bits, port } = (BLOCK.exec(text) ?? WITH_PORT.exec(text))?.groups ?? {};
  const literal = ipLiteral(address);
  if (literal === undefined) return undefined;

  const width = isIP(literal) === 4 ? 32 : 128;
  const rule: AddressRule = { text, block: [ipaddr.parse(literal), Number(bits ?? width)] };
  if (port !== undefined) rule.port = Number(port);
  return rule.block[1] > width || rule.port === 0 || (rule.port ?? 0) > 65_535 ? undefined : rule;
}

/** The IP address that a host is, without an IPv6 address's brackets; undefined for a name. */
export function ipLiteral(host: string): string | undefined {
  const bare = host.replace(/^\[(.*)\]$/, '$1');
  return isIP(bare) === 0 ? undefined : bare;
}
