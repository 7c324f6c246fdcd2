import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const STEP_LIMIT_MS = 180_000;

/**
 * Unpacks a package, with the libraries that it needs and this system lacks, into `destination`. It needs no root and
 * installs nothing. The folder appears whole or not at all, so several processes may ask at once.
 */
export async function unpackDebianPackage(name: string, destination: string, env: NodeJS.ProcessEnv): Promise<void> {
  await mkdir(dirname(destination), { recursive: true });
  const work = await mkdtemp(`${destination}-partial-`);
  const run = (command: string, args: string[]): Promise<{ stdout: string }> =>
    promisify(execFile)(command, args, { cwd: work, timeout: STEP_LIMIT_MS, env: { ...env, LC_ALL: 'C' } });
  const apt = (...args: string[]): Promise<{ stdout: string }> =>
    run('apt-get', ['-o', `Dir::State::Lists=${work}/lists`, '-o', `Dir::Cache=${work}/cache`, ...args]);

  try {
    await mkdir(join(work, 'lists', 'partial'), { recursive: true });
    await mkdir(join(work, 'cache', 'archives', 'partial'), { recursive: true });
    await apt('update', '-o', 'Acquire::Languages=none');
    const plan = await apt('install', '--simulate', '--no-install-recommends', name);
    // "Inst name (version)" is a new package. An upgrade has its present version in brackets first.
    const missing = plan.stdout.match(/(?<=^Inst )\S+(?= \()/gm) ?? [];
    await apt('download', ...new Set([name, ...missing]));
    for (const file of await readdir(work)) {
      if (file.endsWith('.deb')) await run('dpkg-deb', ['--extract', file, 'root']);
    }
    await rename(join(work, 'root'), destination);
  } catch (error) {
    // Another process may have got there first.
    if (!existsSync(destination)) throw error;
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}
