import { existsSync } from 'node:fs';
import { generateKey, type SigningKey } from '@gotalt/bot-auth';
import { CommandError, EXIT } from '../../exit';
import { print, printAside, printJson } from '../../output';
import { readKeyFile, writeKeyFile } from './key-file';

export interface Options {
  json?: boolean;
}

export async function add(file: string, options: Options): Promise<void> {
  const present = existsSync(file) ? await readKeyFile(file) : [];
  const key = await generateKey();
  await save(file, [...present, key], options);
  printAside(
    present.length === 0
      ? 'Keep the file secret. Give it to fetch-gateway and web as GOTALT_SIGNING_KEY_FILE, with GOTALT_SIGNATURE_AGENT.'
      : `Deploy the file. A day later, when verifiers know the new key: gotaltbot signing-key use ${file} -- ${key.keyid}`,
  );
}

export async function list(file: string, options: Options): Promise<void> {
  show(await readKeyFile(file), options);
}

export async function use(file: string, id: string, options: Options): Promise<void> {
  const { key, others } = pick(await readKeyFile(file), id);
  await save(file, [key, ...others], options);
  printAside('Deploy the file. Remove the old key once every gateway has logged the new order.');
}

export async function remove(file: string, id: string, options: Options): Promise<void> {
  const keys = await readKeyFile(file);
  const { key, others } = pick(keys, id);
  if (key === keys[0]) {
    throw new CommandError(EXIT.usage, 'That key signs requests. First choose another, with `signing-key use`.');
  }
  await save(file, others, options);
}

function pick(keys: SigningKey[], id: string): { key: SigningKey; others: SigningKey[] } {
  const key = keys.find(({ keyid }) => keyid === id);
  if (key) return { key, others: keys.filter((other) => other !== key) };
  throw new CommandError(EXIT.usage, `No key has that id. The file has ${keys.map(({ keyid }) => keyid).join(', ')}.`);
}

async function save(file: string, keys: SigningKey[], options: Options): Promise<void> {
  if (file === '-') throw new CommandError(EXIT.usage, 'Name a file: private keys are never printed.');
  await writeKeyFile(file, keys);
  show(keys, options);
}

function show(keys: SigningKey[], { json }: Options): void {
  const rows = keys.map(({ keyid, publicJwk }, index) => ({ keyId: keyid, signs: index === 0, publicJwk }));
  if (json) printJson({ keys: rows });
  else for (const { keyId, signs } of rows) print(`${keyId}  ${signs ? 'published, and signs' : 'published'}`);
}
