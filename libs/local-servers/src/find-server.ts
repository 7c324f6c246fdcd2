import { accessSync, constants, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { dockerAnswers } from './container';
import { unpackDebianPackage } from './debian-package';
import { serversFolder } from './folders';
import { installAdvice } from './install-advice';
import { SERVERS, type ServerName } from './servers';

export type ServerSource = { kind: 'program'; command: string; env: NodeJS.ProcessEnv } | { kind: 'container' };

export interface FindOptions {
  env?: NodeJS.ProcessEnv;
  /** Told before a step that takes a while. */
  onProgress?: ((text: string) => void) | undefined;
}

/** Its message says how to install the server on this system. */
export class ServerMissingError extends Error {}

/** Looks on PATH, among servers unpacked earlier, for a Docker engine, and last among Debian's packages. */
export async function findServer(name: ServerName, options: FindOptions = {}): Promise<ServerSource> {
  const { env = process.env, onProgress } = options;
  const { program } = SERVERS[name];
  const path = env.PATH?.split(delimiter) ?? [];
  const folder = join(serversFolder(env), program);

  // Debian puts nats-server in /usr/sbin, which is not on an ordinary user's PATH.
  const command = findProgram(program, [...path, '/usr/sbin']);
  if (command) return { kind: 'program', command, env: {} };
  const earlier = findUnpacked(program, folder);
  if (earlier) return earlier;
  if (await dockerAnswers(env)) return { kind: 'container' };

  let trouble = '';
  if (findProgram('apt-get', path)) {
    onProgress?.(`Fetching ${program} from this system's packages into ${folder}`);
    await unpackDebianPackage(program, folder, env).catch((error: unknown) => {
      trouble = ` Its package could not be fetched (${String(error).trim().split('\n').at(-1) ?? ''}).`;
    });
    const unpacked = findUnpacked(program, folder);
    if (unpacked) return unpacked;
  }
  const advice = installAdvice(process.platform, (tool) => findProgram(tool, path) !== undefined);
  throw new ServerMissingError(`${program} is not installed, and no Docker engine answers.${trouble}\n${advice}`);
}

function findUnpacked(program: string, root: string): ServerSource | undefined {
  const command = findProgram(program, [join(root, 'usr', 'sbin'), join(root, 'usr', 'bin')]);
  if (!command) return undefined;
  const libraries = [join(root, 'usr', 'lib'), join(root, 'lib')]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((entry) => join(folder, entry)))
    .filter((folder) => /-linux-gnu\w*$/.test(folder));
  return { kind: 'program', command, env: { LD_LIBRARY_PATH: libraries.join(delimiter) } };
}

function findProgram(program: string, folders: string[]): string | undefined {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return folders
    .filter(Boolean)
    .map((folder) => join(folder, file))
    .find(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
