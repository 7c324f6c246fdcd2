import {
  LOOPBACK,
  parseLogLine,
  PortBook,
  reserveServicePorts,
  runService,
  type Exit,
  type LogEntry,
  type Run,
} from '@gotalt/local-servers';
import type { ServiceName } from '@gotalt/service-kit/services';
import { requireBuilt } from './built-apps';
import { isolatedEnv, nowhere, type Env } from './isolated-env';

export interface TestService {
  /** `host:port`, as an address setting takes it. */
  address: string;
  /** The same as an HTTP address, for web. */
  url: string;
  port: number | undefined;
  /** Add `/livez`, `/readyz` or `/metrics`. */
  adminUrl: string;
  /** Everything that it has logged, in every run. */
  logs: LogEntry[];
  readonly pid: number | undefined;
  /** Of the present run. */
  readonly ready: Promise<void>;
  readonly exited: Promise<Exit>;
  /** `kill -9`. The ports are kept for `restart`. */
  kill(): Promise<Exit>;
  /** Stops it if it is running, and starts it on the same ports. */
  restart(): Promise<void>;
  /** SIGTERM, for good. */
  stop(): Promise<Exit>;
}

export interface TestServiceOptions {
  /** False to return at once, for a service that is meant to wait or fail. */
  wait?: boolean;
  /** Another bundle than the service's own. */
  main?: string;
}

/** Runs a built service on free ports. An address that `env` does not give leads nowhere. */
export async function startService(
  name: ServiceName,
  env: Env = {},
  { wait = true, main }: TestServiceOptions = {},
): Promise<TestService> {
  if (!main) requireBuilt([name]);
  const book = new PortBook();
  const ports = await reserveServicePorts(name, book);
  const fullEnv = { ...isolatedEnv(), ...(await nowhere()), ...env };
  const logs: LogEntry[] = [];
  const begin = (): Run =>
    runService(name, { ...ports, main, env: fullEnv, onLine: (line) => logs.push(parseLogLine(line)) });

  let run = begin();
  if (wait) await run.ready;
  const address = `${LOOPBACK}:${ports.port ?? 0}`;

  return {
    address,
    url: `http://${address}`,
    port: ports.port,
    adminUrl: `http://${LOOPBACK}:${ports.adminPort}`,
    logs,
    get pid() {
      return run.pid;
    },
    get ready() {
      return run.ready;
    },
    get exited() {
      return run.exited;
    },
    kill: () => run.end('SIGKILL'),
    async restart() {
      await run.end('SIGTERM');
      run = begin();
      await run.ready;
    },
    stop: () => run.end('SIGTERM').finally(() => book.releaseAll()),
  };
}
