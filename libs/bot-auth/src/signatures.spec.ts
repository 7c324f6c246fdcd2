import { provenKeys, signerOf } from '@gotalt/testing/verify-signatures';
import { generateKey, keyDirectory, requestSigner } from '.';

const agent = 'https://bot.example';
let keys;
beforeAll(async () => (keys = [await generateKey(), await generateKey()]));
afterEach(() => jest.restoreAllMocks());

const publicKeys = () => keys.map(({ publicJwk }) => publicJwk);

describe.each([
  ['cloudflare', '"https://bot.example"', '"signature-agent"', '("@authority";req)'],
  ['ietf', 'sig1="https://bot.example"', '"signature-agent";key="sig1"', '("@authority";req "content-digest")'],
])('in the %s profile', (profile, agentHeader, agentComponent, directoryComponents) => {
  function signed(address) {
    const url = new URL(address);
    return { host: url.host, ...Object.fromEntries(new Headers(requestSigner({ agent, profile, keys })(url))) };
  }

  it.each(['https://site.test/a?b', 'http://site.test:8080/', 'https://bücher.test/', 'http://[::1]:81/'])(
    'the first key signs a request for %s',
    async (address) => expect(await signerOf(signed(address), publicKeys())).toBe(keys[0].keyid),
  );

  it('a request has the parts that verifiers ask for, and a nonce of its own', () => {
    const [one, other] = [signed('https://site.test/'), signed('https://site.test/')];
    expect(one['signature-agent']).toBe(agentHeader);
    expect(one['signature-input']).toContain(`sig1=("@authority" ${agentComponent});`);
    expect(one.signature).not.toBe(other.signature);
  });

  it('a signature is no good for another host or agent, or after a minute', async () => {
    const headers = signed('https://site.test/');
    for (const change of [{ host: 'other.test' }, { 'signature-agent': agentHeader.replace('bot', 'other') }]) {
      expect(await signerOf({ ...headers, ...change }, publicKeys())).toBeUndefined();
    }
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 62_000);
    await expect(signerOf(headers, publicKeys())).rejects.toThrow(/expired/i);
  });

  it('the directory has the public halves alone, each proven for the agent and for no mirror', async () => {
    const { headers, body } = keyDirectory({ agent, profile, keys });
    expect(await provenKeys(agent, new Response(body, { headers }))).toEqual(
      keys.map(({ publicJwk: { x }, keyid }) => ({ kty: 'OKP', crv: 'Ed25519', x, kid: keyid, use: 'sig' })),
    );
    expect(headers['signature-input']).toContain(`binding1=${directoryComponents};`);
    await expect(provenKeys('https://mirror.example', new Response(body, { headers }))).rejects.toThrow('not signed');
  });
});
