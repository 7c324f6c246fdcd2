import { generateKeyPairSync } from 'node:crypto';
import { thumbprint } from '@gotalt/testing/verify-signatures';
import { parseKeys } from './signing-keys';

const PKCS8 = { type: 'pkcs8', format: 'pem' } as const;
const pem = (options = {}) => generateKeyPairSync('ed25519').privateKey.export({ ...PKCS8, ...options });
const idsOf = async (text) => (await parseKeys(text)).map(({ keyid }) => keyid);
const [first, second] = [pem(), pem()];

it('names a key by its thumbprint', async () => {
  const [key] = await parseKeys(first);
  expect(key.keyid).toBe(thumbprint(key.publicJwk));
});

it.each([
  ['Windows line ends and a byte order mark', `\uFEFF${first}${second}`.replaceAll('\n', '\r\n')],
  ['notes and empty lines', `# In use\n${first}\n\n# Next\n${second}\n`],
  ['no line end after a key', first.trim() + second.trim()],
  ['a key given twice', first + second + first],
])('reads the same keys in order from a file with %s', async (_, text) => {
  expect(await idsOf(text)).toEqual([...(await idsOf(first)), ...(await idsOf(second))]);
});

it.each([
  ['nothing', '', 'holds no key'],
  ['a second key cut short', first + second.slice(0, 60), 'key 2 is damaged'],
  ['an encrypted key', pem({ cipher: 'aes-256-cbc', passphrase: 'acorn' }), 'encrypted'],
  ['a public key', generateKeyPairSync('ed25519').publicKey.export({ type: 'spki', format: 'pem' }), 'private key'],
  ['another kind of key', generateKeyPairSync('x25519').privateKey.export(PKCS8), 'is x25519, and not Ed25519'],
  ['nine keys', first.repeat(9), 'more than 8'],
])('refuses a file with %s', async (_, text, problem) => {
  await expect(parseKeys(text)).rejects.toThrow(problem);
});
