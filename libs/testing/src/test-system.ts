import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  LocalSystem,
  LOOPBACK,
  parseLogLine,
  type Exit,
  type LogEntry,
  type Member,
  type MemberName,
} from '@gotalt/local-servers';
import { SERVICE_NAMES, type ServiceName } from '@gotalt/service-kit/services';
import { requireBuilt } from './built-apps';
import { startClusters } from './clusters';
import { isolatedEnv, nowhere, type Env } from './isolated-env';

export interface TestSystemOptions {
  /** By default, all. NATS and Redis always run, unless `env` gives their URLs. */
  services?: ServiceName[];
  /** Of every service, or by name. By default, one. */
  replicas?: number | Partial<Record<ServiceName, number>>;
  env?: Env;
  /** Asked at each start of a service, for another bundle than its own. */
  bundleOf?: (name: ServiceName) => string;
}

/** Replicas are counted from 0, which is the default. A process that dies by itself is restarted, as under `up`. */
export interface TestSystem {
  /** The variables that point a client or a command at this system. */
  env: Record<string, string>;
  webUrl: string | undefined;
  readonly pids: Partial<Record<MemberName, number[]>>;
  /** Of all its replicas and runs. */
  logs(name: MemberName): LogEntry[];
  adminUrl(name: ServiceName, replica?: number): string;
  /** `kill -9`. It stays down until `restart`. */
  kill(name: MemberName, replica?: number): Promise<void>;
  /** SIGTERM. It stays down until `restart`. */
  terminate(name: MemberName, replica?: number): Promise<Exit | undefined>;
  /** Stops it if it is running, starts it on the same ports and data, and waits until it is ready. */
  restart(name: MemberName, replica?: number): Promise<void>;
  /** Kills everything and removes the data. */
  stop(): Promise<void>;
}

/**
 * The built services with a throw-away NATS and Redis, under the supervisor that `gotaltbot up` uses. With
 * TEST_ON_CLUSTERS set, each server is a cluster, which is no member of the system and so cannot be killed by name.
 */
export async function startSystem(options: TestSystemOptions = {}): Promise<TestSystem> {
  const { services = SERVICE_NAMES, replicas = 1, env, bundleOf } = options;
  requireBuilt(services);
  const dataDir = await mkdtemp(join(tmpdir(), 'gotalt-system-'));
  const clusters = process.env.TEST_ON_CLUSTERS ? await startClusters(env) : undefined;
  const lines: { name: MemberName; line: string }[] = [];
  const system = new LocalSystem({
    dataDir,
    replicas: Object.fromEntries(
      services.map((name) => [name, typeof replicas === 'number' ? replicas : (replicas[name] ?? 1)]),
    ),
    env: {
      ...isolatedEnv(),
      ...(await nowhere()),
      GOTALT_NATS_URL: '',
      GOTALT_REDIS_URL: '',
      ...clusters?.env,
      ...env,
    },
    usualPorts: false,
    bundleOf,
    onLine: ({ name }, line) => lines.push({ name, line }),
  });

  function member(name: MemberName, replica = 0): Member {
    const found = system.members.find((each) => each.name === name && each.replica === replica);
    if (!found) throw new Error(`This system has no ${name} number ${replica}.`);
    return found;
  }

  async function stop(): Promise<void> {
    await system.stop('SIGKILL');
    await clusters?.stop();
    await rm(dataDir, { recursive: true, force: true, maxRetries: 3 });
  }

  await system.start().catch(async (error: unknown) => {
    await stop();
    throw error;
  });

  return {
    env: { ...clusters?.env, ...system.env },
    webUrl: system.webUrl,
    get pids() {
      return system.pids;
    },
    logs: (name) => lines.filter((each) => each.name === name).map(({ line }) => parseLogLine(line)),
    adminUrl: (name, replica) => `http://${LOOPBACK}:${member(name, replica).adminPort ?? 0}`,
    async kill(name, replica) {
      await member(name, replica).process.end('SIGKILL');
    },
    terminate: (name, replica) => member(name, replica).process.end('SIGTERM'),
    async restart(name, replica) {
      const { process } = member(name, replica);
      await process.end('SIGTERM');
      await process.start();
    },
    stop,
  };
}
