import { randomUUID } from 'node:crypto';
import { chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { formatKeys, parseKeys, type KeyRing, type SigningKey } from '@gotalt/bot-auth';
import { fileError, readInput } from '../../files';

const MAX_BYTES = 64 * 1024;
const OWNER_ONLY = 0o600;

export async function readKeyFile(path: string): Promise<KeyRing> {
  const pem = await readInput(path, MAX_BYTES);
  return parseKeys(pem.toString()).catch((error: unknown) => {
    throw fileError(`Cannot use ${path}`, error);
  });
}

/** The file is replaced in one step, so a running service never reads half of it, and a failure loses no key. */
export async function writeKeyFile(path: string, keys: SigningKey[]): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${randomUUID()}`;
  try {
    const pem = formatKeys(keys);
    await parseKeys(pem);
    await writeFile(draft, pem, { mode: OWNER_ONLY, flag: 'wx' });
    const before = await stat(target).catch(() => undefined);
    if (before) await chmod(draft, before.mode);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw fileError(`Cannot write ${path}`, error);
  }
}
