import { gatewaySettings } from '../settings';
import { ipLiteral } from './address-rule';
import { classifyAddress } from './classify-address';

// Only the pure classifier ever sees these addresses.
function classify(address, port = 443, env = {}) {
  const { GOTALT_ALLOW_ADDRESSES: allow, GOTALT_DENY_ADDRESSES: deny } = gatewaySettings.parse(env);
  return classifyAddress(address, port, { allow, deny });
}

describe.each([
  // The block's first and last address, then the public ones on either side of it.
  ['this network', '0.0.0.0', '0.255.255.255', ['1.0.0.0']],
  ['private 10', '10.0.0.0', '10.255.255.255', ['9.255.255.255', '11.0.0.0']],
  ['carrier-grade NAT', '100.64.0.0', '100.127.255.255', ['100.63.255.255', '100.128.0.0']],
  ['loopback', '127.0.0.0', '127.255.255.255', ['126.255.255.255', '128.0.0.0']],
  ['link-local and cloud metadata', '169.254.0.0', '169.254.255.255', ['169.253.255.255', '169.255.0.0']],
  ["Azure's platform address", '168.63.129.16', '168.63.129.16', ['168.63.129.15', '168.63.129.17']],
  ['private 172', '172.16.0.0', '172.31.255.255', ['172.15.255.255', '172.32.0.0']],
  ['protocol assignments', '192.0.0.0', '192.0.0.255', ['191.255.255.255', '192.0.1.0']],
  ['documentation 1', '192.0.2.0', '192.0.2.255', ['192.0.3.0']],
  ['private 192', '192.168.0.0', '192.168.255.255', ['192.167.255.255', '192.169.0.0']],
  ['benchmarking', '198.18.0.0', '198.19.255.255', ['198.17.255.255', '198.20.0.0']],
  ['documentation 2', '198.51.100.0', '198.51.100.255', ['198.51.101.0']],
  ['documentation 3', '203.0.113.0', '203.0.113.255', ['203.0.114.0']],
  ['multicast, reserved and broadcast', '224.0.0.0', '255.255.255.255', ['223.255.255.255']],
  ['IPv6 unspecified and loopback', '::', '::1', []],
  ['IPv4-compatible', '::7f00:1', '::808:808', []],
  ['IPv4-mapped', '::ffff:127.0.0.1', '::ffff:8.8.8.8', []],
  ['NAT64', '64:ff9b::', '64:ff9b:1:ffff::1', []],
  ['discard and dummy', '100::', '100:0:0:1::1', []],
  ['below the global block', '200::', '1fff:ffff::1', ['2001:4860::1']],
  ['Teredo', '2001::', '2001:0:ffff::1', []],
  ['IPv6 documentation', '2001:db8::', '2001:db8:ffff::1', ['2001:db9::']],
  ['6to4', '2002::', '2002:ffff::1', ['2003::1']],
  ['6bone', '3ffe::', '3ffe:ffff::1', ['2606:4700::1']],
  ['above the global block', '4000::', 'fbff::1', []],
  ['unique local', 'fc00::', 'fdff:ffff::1', []],
  ['link-local, site-local and multicast', 'fe00::', 'ffff::1', []],
])('%s', (_name, first, last, neighbours) => {
  it('is refused from end to end, and its neighbours are not', () => {
    expect([first, last].filter((address) => classify(address).dial)).toEqual([]);
    expect(neighbours.filter((address) => !classify(address).dial)).toEqual([]);
  });
});

it.each([
  '2130706433',
  '0x7f.1',
  '0177.0.0.1',
  '127.1',
  '127.0.0.1.',
  '①②⑦.0.0.1',
  '[::ffff:7f00:1]',
  '[0:0:0:0:0:0:0:1]',
  '0',
  '0xa9fea9fe',
])('refuses the literal %s, however it is spelt', (host) => {
  expect(classify(ipLiteral(new URL(`http://${host}/`).hostname)).dial).toBe(false);
});

describe("an operator's lists", () => {
  it('allows one port of one address and no other', () => {
    const env = { GOTALT_ALLOW_ADDRESSES: '127.0.0.1:8080, [::1]:8080' };
    expect(classify('127.0.0.1', 8080, env)).toEqual({ dial: true, range: 'allowed' });
    expect(classify('::1', 8080, env).dial).toBe(true);
    expect(classify('127.0.0.1', 8081, env)).toEqual({ dial: false, range: 'loopback' });
    expect(classify('127.0.0.2', 8080, env).dial).toBe(false);
  });

  it('lets a denial win over an exception, and refuse a public address', () => {
    const env = { GOTALT_ALLOW_ADDRESSES: '10.0.0.0/8', GOTALT_DENY_ADDRESSES: '10.1.0.0/16,8.8.8.0/24' };
    expect(['10.0.0.1', '10.1.0.1', '8.8.8.8'].map((address) => classify(address, 80, env).range)).toEqual([
      'allowed',
      'denied',
      'denied',
    ]);
  });

  it.each(['localhost', '10.0.0.0/33', '127.0.0.1:70000', '127.1', '*', '0.0.0.0/0', '::/0'])(
    'refuses the exception %s',
    (entry) => {
      expect(gatewaySettings.safeParse({ GOTALT_ALLOW_ADDRESSES: entry }).success).toBe(false);
    },
  );
});

describe('behind NAT64', () => {
  function rangeOf(address, variables = {}) {
    const settings = gatewaySettings.parse(variables);
    const { GOTALT_ALLOW_ADDRESSES: allow, GOTALT_DENY_ADDRESSES: deny, GOTALT_NAT64_PREFIXES: nat64 } = settings;
    return classifyAddress(address, 443, { allow, deny, nat64 }).range;
  }

  it.each([
    ['64:ff9b::808:808', 'public'],
    ['64:ff9b:1::808:808', 'public'],
    ['64:ff9b::a00:1', 'private'],
    ['64:ff9b:1::a9fe:a9fe', 'linkLocal'],
    ['64:ff9b::a83f:8110', 'reserved'],
    // A translator with a /64 prefix would read 10.0.0.1 here.
    ['64:ff9b:1:0:a:0:108:808', 'rfc6052'],
  ])('%s is %s', (address, range) => expect(rangeOf(address)).toBe(range));

  // The layouts of RFC 6052 section 2.4, holding 8.8.4.4 and 10.1.2.3.
  it.each([
    ['2a00:64::/32', '2a00:64:808:404::', '2a00:64:a01:203::'],
    ['2a00:64:100::/40', '2a00:64:108:804:4::', '2a00:64:10a:102:3::'],
    ['64:ff9b:1::/48', '64:ff9b:1:808:4:400::', '64:ff9b:1:a01:2:300::'],
    ['2a00:64:122:300::/56', '2a00:64:122:308:8:404::', '2a00:64:122:30a:1:203::'],
    ['fd00:64:122:344::/64', 'fd00:64:122:344:8:804:400:0', 'fd00:64:122:344:a:102:300:0'],
    ['2a00:64:122:344::/96', '2a00:64:122:344::808:404', '2a00:64:122:344::a01:203'],
  ])("judges the address inside the network's own prefix %s", (prefix, open, closed) => {
    const variables = { GOTALT_NAT64_PREFIXES: prefix };
    expect([rangeOf(open, variables), rangeOf(closed, variables)]).toEqual(['public', 'private']);
    expect(rangeOf(open, { ...variables, GOTALT_DENY_ADDRESSES: '8.8.4.4' })).toBe('denied');
  });

  it('heeds a denial of the prefix, and no exception for the address inside', () => {
    expect(rangeOf('64:ff9b::808:808', { GOTALT_DENY_ADDRESSES: '64:ff9b::/96' })).toBe('denied');
    expect(rangeOf('64:ff9b::7f00:1', { GOTALT_ALLOW_ADDRESSES: '127.0.0.1' })).toBe('loopback');
  });

  it.each(['10.0.0.0/32', '2a00:64::/80', '2a00:64::'])('refuses %s as a prefix', (prefix) => {
    expect(() => gatewaySettings.parse({ GOTALT_NAT64_PREFIXES: prefix })).toThrow(/IPv6 block/);
  });
});
