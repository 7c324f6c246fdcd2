import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** The checkout or the installed package: the nearest folder above this code, bundled or not, that is either. */
export function packageRoot(): string {
  let folder = __dirname;
  while (!isCheckout(folder) && !existsSync(join(folder, 'dist', 'cli', 'main.js'))) {
    if (dirname(folder) === folder) throw new Error(`${__dirname} is not inside the gotaltbot package.`);
    folder = dirname(folder);
  }
  return folder;
}

export function isCheckout(folder = packageRoot()): boolean {
  return existsSync(join(folder, 'nx.json'));
}

/** Where unpacked servers are kept. */
export function serversFolder(env: NodeJS.ProcessEnv = process.env): string {
  if (env.GOTALT_SERVERS_DIR) return resolve(env.GOTALT_SERVERS_DIR);
  return isCheckout()
    ? join(packageRoot(), '.cache', 'servers')
    : join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'gotaltbot', 'servers');
}

/** Where this user's running systems announce themselves. */
export function stateFolder(env: NodeJS.ProcessEnv = process.env): string {
  return join(env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'gotaltbot');
}
