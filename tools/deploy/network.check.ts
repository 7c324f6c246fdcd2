// What the network policies allow, worked out from their text. No network plugin runs here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SERVICE_NAMES, SERVICES, type ServiceEntry } from '@gotalt/service-kit/services';
import ipaddr from 'ipaddr.js';
import { COMPONENT, readChart, VARIANTS, type Peer, type Rule } from './chart';
import { calleesOf, settingsOf } from './variables';

const PUBLIC = ['93.184.216.34', '2606:2800:220:1::1'];
const PRIVATE = ['10.0.0.1', '100.64.0.1', '169.254.169.254', '172.31.0.1', '192.168.0.1', 'fd00::1', '2002:a00:1::1'];

type PeerTest = (peer: Peer) => boolean;

const pod =
  (label: string, value: string): PeerTest =>
  ({ podSelector }) =>
    podSelector?.matchLabels[label] === value;

function address(text: string): PeerTest {
  const parsed = ipaddr.parse(text);
  const isIn = (cidr: string): boolean => {
    const block = ipaddr.parseCIDR(cidr);
    return block[0].kind() === parsed.kind() && parsed.match(block);
  };
  return ({ ipBlock }) => ipBlock !== undefined && isIn(ipBlock.cidr) && !ipBlock.except?.some(isIn);
}

/** The services whose policy lets this peer through on this port. A rule with no peers lets everyone through. */
async function allowing(
  args: string[],
  protocol = 'TCP',
  names: readonly string[] = SERVICE_NAMES,
): Promise<(way: 'from' | 'to', isPeer: PeerTest, port?: number) => string[]> {
  const policies = (await readChart(args))('NetworkPolicy');
  return (way, isPeer, port) =>
    names.filter((name) => {
      const { spec } = policies.get(name) ?? assert.fail(`${name} has no policy`);
      const rules: Rule[] = (way === 'from' ? spec.ingress : spec.egress) ?? [];
      return rules.some(
        ({ [way]: peers = [], ports }) =>
          (peers.length === 0 || peers.some(isPeer)) &&
          ports.some((each) => each.protocol === protocol && (each.port ?? port) === port),
      );
    });
}

for (const [variant, args] of Object.entries(VARIANTS)) {
  void test(`${variant}: a service is open to those that read its address, and to no other of ours`, async () => {
    const allows = await allowing(args);
    for (const caller of SERVICE_NAMES) {
      const callees = (await calleesOf(caller)).map(({ callee }) => callee);
      for (const callee of SERVICE_NAMES) {
        const { port }: ServiceEntry = SERVICES[callee];
        const ends = [
          allows('to', pod(COMPONENT, callee), port).includes(caller),
          allows('from', pod(COMPONENT, caller), port).includes(callee),
        ];
        const expected = callees.includes(callee);
        assert.deepEqual(ends, [expected, expected], `${caller} to ${callee}`);
      }
    }
  });

  void test(`${variant}: no service reaches a private address`, async () => {
    const allows = await allowing(args);
    for (const text of PRIVATE) assert.deepEqual(allows('to', address(text), 443), [], text);
  });
}

void test('NATS and Redis are open to the services that use them', async () => {
  const allows = await allowing(VARIANTS.defaults);
  for (const [server, port] of Object.entries({ nats: 4222, redis: 6379 })) {
    const variable = `GOTALT_${server.toUpperCase()}_URL`;
    const reads = await Promise.all(SERVICE_NAMES.map(async (name) => variable in (await settingsOf(name))));
    const users = SERVICE_NAMES.filter((_, index) => reads[index]);
    assert.deepEqual(allows('to', pod('app.kubernetes.io/name', server), port), users);
  }
});

void test("only fetch-gateway reaches the internet, and image-checker on an AI endpoint's port", async () => {
  const [plain, withAi] = await Promise.all([allowing(VARIANTS.defaults), allowing(VARIANTS['all options'])]);
  for (const text of PUBLIC) {
    assert.deepEqual(plain('to', address(text), 443), ['fetch-gateway']);
    assert.deepEqual(withAi('to', address(text), 443), ['fetch-gateway', 'image-checker']);
    assert.deepEqual(withAi('to', address(text), 80), ['fetch-gateway']);
  }
  for (const denied of ['34.118.224.1', '2600:1f14:abc::1']) assert.deepEqual(withAi('to', address(denied), 443), []);
});

const PROXIES = {
  'by its address': ['egress.proxy=http://10.0.0.9:3128', address('10.0.0.9')],
  'by an IPv6 address': ['egress.proxy=http://[fd00::9]:3128', address('fd00::9')],
  'by its name': [
    'egress.proxy=http://squid:3128,egress.peers[0].podSelector.matchLabels.app=squid',
    pod('app', 'squid'),
  ],
  'as a setting': ['services.fetch-gateway.settings.GOTALT_EGRESS_PROXY=http://10.0.0.9:3128', address('10.0.0.9')],
  'in a secret': [
    'egress.proxyWithPassword.name=proxy,egress.proxyWithPassword.key=url,egress.ports={3128},egress.peers[0].ipBlock.cidr=10.0.0.8/30',
    address('10.0.0.9'),
  ],
} satisfies Record<string, [values: string, proxy: PeerTest]>;

for (const [how, [values, proxy]] of Object.entries(PROXIES)) {
  void test(`with a proxy given ${how}, fetch-gateway reaches that and not the internet`, async () => {
    const allows = await allowing(['--set', values]);
    assert.deepEqual([allows('to', proxy, 3128), allows('to', proxy, 22)], [['fetch-gateway'], []]);
    for (const text of PUBLIC) assert.deepEqual(allows('to', address(text), 443), []);
  });
}

void test('the DNS servers that a service is given are open to it, over UDP too', async () => {
  const settings = { GOTALT_DNS_SERVERS: '9.9.9.9, 10.0.0.2:5353,2620:fe::fe,[fd00::2]:5353' };
  const services = { 'fetch-gateway': { settings }, web: { dnsConfig: { nameservers: ['10.0.0.3'] } } };
  const allows = await allowing(['--set-json', `services=${JSON.stringify(services)}`], 'UDP');
  for (const [text, port] of Object.entries({ '9.9.9.9': 53, '10.0.0.2': 5353, '2620:fe::fe': 53, 'fd00::2': 5353 })) {
    assert.deepEqual(allows('to', address(text), port), ['fetch-gateway'], text);
  }
  assert.deepEqual(allows('to', address('10.0.0.3'), 53), ['web']);
  assert.deepEqual(allows('to', address('9.9.9.10'), 53), []);
});

void test('the backup reaches NATS, the scheduler and research-crawler, and no site', async () => {
  const allows = await allowing(VARIANTS['all options'], 'TCP', [...SERVICE_NAMES, 'backup']);
  for (const callee of ['scheduler', 'research-crawler'] as const) {
    const { port } = SERVICES[callee];
    assert.deepEqual(allows('to', pod(COMPONENT, callee), port), ['backup']);
    assert.deepEqual(allows('from', pod(COMPONENT, 'backup'), port), [callee]);
  }
  assert.ok(allows('to', pod('app.kubernetes.io/name', 'nats'), 4222).includes('backup'));
  for (const text of PUBLIC) assert.ok(!allows('to', address(text), 443).includes('backup'));
});

void test('the scheduler is closed to other pods until a selector admits them', async () => {
  const [plain, admitting] = await Promise.all([allowing(VARIANTS.defaults), allowing(VARIANTS['all options'])]);
  const { port } = SERVICES.scheduler;
  assert.deepEqual(
    plain('from', () => true, port),
    [],
  );
  assert.deepEqual(admitting('from', pod('app', 'dashboard'), port), ['scheduler']);
});
