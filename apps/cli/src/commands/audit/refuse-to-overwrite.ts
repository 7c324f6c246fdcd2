import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { plainText } from '@gotalt/report/plain-text';
import { CommandError, EXIT } from '../../exit';

interface Files {
  html?: string;
  sarif?: string;
  baseline?: string;
}

/** `audit page.html --html page.html` is an easy slip, and so is giving two options one file. */
export async function refuseToOverwrite({ html, sarif, baseline }: Files, pages: string[]): Promise<void> {
  if (html === undefined && sarif === undefined) return;
  const roles = new Map<string, string>();
  for (const page of pages) roles.set(await identityOf(page), 'being audited');
  if (baseline !== undefined) roles.set(await identityOf(baseline), 'the baseline');

  for (const [option, path] of Object.entries({ html, sarif })) {
    if (path === undefined) continue;
    const identity = await identityOf(path);
    const role = roles.get(identity);
    if (role) throw new CommandError(EXIT.usage, `--${option} would overwrite ${plainText(path)}, which is ${role}.`);
    roles.set(identity, `the file of --${option}`);
  }
}

/** The same through any link, and in any letter case where the file system ignores that. */
function identityOf(path: string): Promise<string> {
  return stat(path, { bigint: true }).then(
    ({ dev, ino }) => `${dev}:${ino}`,
    () => resolve(path),
  );
}
