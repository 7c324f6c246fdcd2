import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { prepareServer, reservePort, type ServerName } from '@gotalt/local-servers';

export interface TestServer {
  url: string;
  port: number;
  /** Of the present run; absent for a container. */
  readonly pid: number | undefined;
  /** `kill -9`. The port and the data are kept for `restart`. */
  kill(): Promise<void>;
  /** Stops it if it is running, and starts it on the same port and data. */
  restart(): Promise<void>;
  /** `kill -9`, and its data is deleted. The port is kept for `restart`. */
  wipe(): Promise<void>;
  /** Ends it for good and removes its data. */
  stop(): Promise<void>;
}

export interface TestServerOptions {
  /** Added to the command line. Files that they name belong in the system's temporary folder. */
  args?: string[] | ((port: number) => string[]);
}

/** A throw-away NATS with JetStream. `config` is the text of a configuration file. */
export function startNats(options: TestServerOptions & { config?: string } = {}): Promise<TestServer> {
  return startServer('nats', options);
}

/** A throw-away Redis with append-only persistence. */
export function startRedis(options: TestServerOptions = {}): Promise<TestServer> {
  return startServer('redis', options);
}

async function startServer(name: ServerName, options: TestServerOptions & { config?: string }): Promise<TestServer> {
  const { port, release } = await reservePort();
  const dataDir = await mkdtemp(join(tmpdir(), `gotalt-${name}-`));
  const args = typeof options.args === 'function' ? options.args(port) : [...(options.args ?? [])];
  if (options.config) {
    await writeFile(join(dataDir, 'server.conf'), options.config);
    args.push('--config', join(dataDir, 'server.conf'));
  }

  const server = await prepareServer(name, { port, dataDir, args, folders: [tmpdir()] });
  let run = server.run();
  await run.ready;
  let stopped: Promise<void> | undefined;

  return {
    url: server.url,
    port,
    get pid() {
      return run.pid;
    },
    async kill() {
      await run.end('SIGKILL');
    },
    async wipe() {
      await run.end('SIGKILL');
      for (const folder of ['jetstream', 'appendonlydir'])
        await rm(join(dataDir, folder), { recursive: true, force: true });
    },
    async restart() {
      await run.end('SIGTERM');
      run = server.run();
      await run.ready;
    },
    stop: () =>
      (stopped ??= run.end('SIGKILL').then(() => {
        release();
        return rm(dataDir, { recursive: true, force: true, maxRetries: 3 });
      })),
  };
}
