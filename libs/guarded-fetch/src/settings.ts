import { domainToASCII } from 'node:url';
import { parseAddress } from '@gotalt/crawl-policy';
import { z } from 'zod';
import { ipLiteral, parseAddressRule } from './guard/address-rule';
import { parseNat64Prefix } from './guard/nat64';
import { parseProxyAddress } from './proxy/proxy-address';

const MIB = 1024 * 1024;

const limit = (fallback: number, description: string) =>
  z.coerce
    .number()
    .int()
    .positive()
    .max(2 ** 31)
    .default(fallback)
    .describe(description);

/** A comma-separated list, each entry of which `read` must understand. */
function list<Entry>(expected: string, read: (entry: string) => Entry | undefined) {
  return z
    .string()
    .default('')
    .transform((text, context) =>
      text
        .split(',')
        .map((entry) => entry.trim())
        .filter((entry) => entry !== '')
        .flatMap((entry) => {
          const value = read(entry);
          if (value === undefined) context.addIssue({ code: 'custom', message: `"${entry}" is not ${expected}` });
          return value === undefined ? [] : [value];
        }),
    );
}

const addressRules = list('a CIDR block, an address or address:port', parseAddressRule);

function parseOverride(entry: string): { name: string; address: string } | undefined {
  const [typedName = '', typedAddress = '', ...rest] = entry.split('=').map((part) => part.trim());
  const name = typedName === '*' ? '*' : domainToASCII(typedName).replace(/\.$/, '');
  const address = ipLiteral(typedAddress);
  return name && address && rest.length === 0 ? { name, address } : undefined;
}

const optionalAddress = z
  .string()
  .default('')
  .transform((text, context) => {
    if (text.trim() === '') return undefined;
    const address = parseAddress(text);
    if (!address.usable) context.addIssue({ code: 'custom', message: address.problem });
    return address.usable ? address.url : undefined;
  });

const optionalProxy = z
  .string()
  .default('')
  .transform((text, context) => {
    const proxy = parseProxyAddress(text);
    const message = 'must be a URL such as http://user:password@proxy:3128, with the password percent-encoded';
    if (!proxy && text !== '') context.addIssue({ code: 'custom', message });
    return proxy;
  });

export const gatewaySettings = z.object({
  GOTALT_ALLOW_ADDRESSES: addressRules
    .refine((rules) => rules.every(({ block }) => block[1] > 1), 'a block that wide would turn the guard off')
    .describe('Exceptions to the address guard: CIDR blocks or `address:port`, comma-separated. Logged as a warning'),
  GOTALT_DENY_ADDRESSES: addressRules.describe(
    'More addresses to refuse, in the same form, such as public blocks that are routed inside. Wins over an exception',
  ),
  GOTALT_RESOLVE: list('name=address', parseOverride)
    .transform((pairs) => {
      const overrides = new Map<string, string[]>();
      for (const { name, address } of pairs) overrides.set(name, [...(overrides.get(name) ?? []), address]);
      return overrides;
    })
    .describe('`name=address` pairs used in place of DNS; `*=address` covers every other name. The guard still judges'),
  GOTALT_DNS_SERVERS: list('an address or address:port', (entry) =>
    parseAddressRule(entry) && !entry.includes('/') ? entry : undefined,
  ).describe("DNS servers to ask about sites, comma-separated, in place of the system's"),
  GOTALT_NAT64_PREFIXES: list('an IPv6 block of 32, 40, 48, 56, 64 or 96 bits', parseNat64Prefix).describe(
    "The network's NAT64 prefixes, besides `64:ff9b::/96` and `64:ff9b:1::/96`. The guard judges the IPv4 address inside",
  ),
  GOTALT_CANARY_URL: optionalAddress.describe(
    "A public page of your own. While it gives no answer, a failed connection is our fault and not the site's",
  ),
  GOTALT_EGRESS_PROXY: optionalProxy.describe(
    'An HTTP proxy for all requests to sites, as `http://[user:password@]host:port`. It must allow CONNECT to 80 and 443',
  ),
  GOTALT_ROBOTS_TIMEOUT_MS: limit(10_000, 'Time for the whole request for a robots.txt'),
  GOTALT_PAGE_TIMEOUT_MS: limit(20_000, 'Time for the whole request for a page'),
  GOTALT_IMAGE_TIMEOUT_MS: limit(15_000, 'Time for the whole request for an image'),
  GOTALT_SITEMAP_TIMEOUT_MS: limit(30_000, 'Time for the whole request for a sitemap file'),
  GOTALT_PAGE_MAX_BYTES: limit(10 * MIB, 'Size of a page, decompressed'),
  GOTALT_IMAGE_MAX_BYTES: limit(20 * MIB, 'Size of an image, decompressed'),
  GOTALT_SITEMAP_MAX_BYTES: limit(50 * MIB, 'Size of a sitemap file, decompressed'),
});

export type GatewaySettings = z.output<typeof gatewaySettings>;

/** The warning to give at start if the guard has exceptions. */
export function describeExceptions({ GOTALT_ALLOW_ADDRESSES: rules }: GatewaySettings): string | undefined {
  if (rules.length === 0) return undefined;
  return `The address guard is open for ${rules.map(({ text }) => text).join(', ')}, by GOTALT_ALLOW_ADDRESSES.`;
}
