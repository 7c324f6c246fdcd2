import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { containerUser, type EngineInfo } from './container-user';
import { LOOPBACK } from './ports';
import type { Exit, Run } from './program';

export interface Container {
  image: string;
  command: string[];
  port: number;
  /** Shared with the container under the same paths. */
  folders: string[];
  readyLine: RegExp;
  onLine?: ((line: string) => void) | undefined;
}

/** False too where testcontainers is absent: it is a development dependency, so only a checkout has it. */
export async function dockerAnswers(env: NodeJS.ProcessEnv): Promise<boolean> {
  const sockets = [
    '/var/run/docker.sock',
    join(homedir(), '.docker', 'run', 'docker.sock'),
    join(homedir(), '.docker', 'desktop', 'docker.sock'),
    join(env.XDG_RUNTIME_DIR ?? '/run', 'docker.sock'),
  ];
  // Loading testcontainers takes a second, which is wasted where there is no sign of an engine.
  if (!env.DOCKER_HOST && process.platform !== 'win32' && !sockets.some((socket) => existsSync(socket))) return false;
  try {
    const { getContainerRuntimeClient } = await import('testcontainers');
    await getContainerRuntimeClient();
    return true;
  } catch {
    return false;
  }
}

/** If this process dies, testcontainers' own watcher removes the container. */
export function runContainer(container: Container): Run {
  const started = start(container);
  const exited = started
    .then(async (handle): Promise<Exit> => {
      const { StatusCode } = (await handle.wait()) as { StatusCode: number };
      await handle.remove({ v: true });
      return { code: StatusCode, signal: null };
    })
    .catch(() => ({ code: null, signal: null }));
  const ready = started.then(() => undefined);
  ready.catch(() => undefined);

  return {
    pid: undefined,
    ready,
    exited,
    async end(signal) {
      // Docker refuses to signal a container that has already ended.
      await started.then((handle) => handle.kill({ signal })).catch(() => undefined);
      return exited;
    },
  };
}

interface Handle {
  wait(): Promise<unknown>;
  kill(options: { signal: string }): Promise<unknown>;
  remove(options: { v: boolean }): Promise<unknown>;
}

async function start({ image, command, port, folders, readyLine, onLine }: Container): Promise<Handle> {
  const { GenericContainer, Wait, getContainerRuntimeClient } = await import('testcontainers');
  const client = await getContainerRuntimeClient();

  // testcontainers would publish the port on every interface.
  class LoopbackContainer extends GenericContainer {
    onLoopback(): this {
      this.withExposedPorts({ container: port, host: port });
      this.hostConfig.PortBindings = { [`${port}/tcp`]: [{ HostIp: LOOPBACK, HostPort: String(port) }] };
      return this;
    }
  }

  const started = await new LoopbackContainer(image)
    .onLoopback()
    // Redis's own entry point would change root to a user that cannot write the folders.
    .withEntrypoint(command.slice(0, 1))
    .withCommand(command.slice(1))
    .withUser(containerUser((await client.container.dockerode.info()) as EngineInfo))
    .withBindMounts(folders.map((folder) => ({ source: folder, target: folder })))
    .withLogConsumer((input) => createInterface({ input }).on('line', (line) => onLine?.(line)))
    .withWaitStrategy(Wait.forLogMessage(readyLine))
    .start();
  return client.container.getById(started.getId());
}
