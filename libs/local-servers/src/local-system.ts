import { join } from 'node:path';
import { SERVICES, type ServiceEntry, type ServiceName } from '@gotalt/service-kit/services';
import { LOOPBACK, PortBook } from './ports';
import { prepareServer } from './prepare-server';
import type { Exit, Run } from './program';
import { reserveServicePorts, runService } from './run-service';
import { SERVERS, type ServerName } from './servers';
import { Supervised } from './supervised';

export type MemberName = ServerName | ServiceName;

/** Callers stop before what they call, so that work in hand can finish. */
const STOP_ORDER: MemberName[][] = [
  ['web', 'scheduler', 'research-crawler'],
  ['page-checker'],
  ['image-checker'],
  ['fetch-gateway', 'robots-service'],
  ['nats', 'redis'],
];

export interface Member {
  name: MemberName;
  /** Counted from 0. */
  replica: number;
  port: number | undefined;
  adminPort?: number;
  process: Supervised;
}

export interface LocalSystemOptions {
  dataDir: string;
  /** The services to run, and how many of each. */
  replicas: Partial<Record<ServiceName, number>>;
  /** Passed to every service. A server whose URL it holds is used, and not started. */
  env: NodeJS.ProcessEnv;
  /** Whether to try for the usual ports first. */
  usualPorts: boolean;
  /** Asked at each start of a service, for another bundle than its own. */
  bundleOf?: ((name: ServiceName) => string) | undefined;
  onLine(member: Member, line: string): void;
  onDeath?(member: Member, exit: Exit): void;
  onRecovery?(member: Member): void;
  onProgress?: (text: string) => void;
}

/** NATS, Redis and the services as supervised processes on loopback. Each keeps its ports for the system's life. */
export class LocalSystem {
  readonly members: Member[] = [];
  /** The variables that point a program at this system. */
  readonly env: Record<string, string> = {};
  private readonly ports = new PortBook();
  private stopped: Promise<void> | undefined;

  constructor(private readonly options: LocalSystemOptions) {}

  get webUrl(): string | undefined {
    const port = this.members.find(({ name }) => name === 'web')?.port;
    return port ? `http://${LOOPBACK}:${port}` : undefined;
  }

  get pids(): Partial<Record<MemberName, number[]>> {
    const pids: Partial<Record<MemberName, number[]>> = {};
    for (const { name, process } of this.members) pids[name] = (pids[name] ?? []).concat(process.pid ?? []);
    return pids;
  }

  /** Resolves when all are ready. If it rejects, nothing is left running. */
  async start(): Promise<void> {
    try {
      await this.startAll(await Promise.all([this.addServer('nats'), this.addServer('redis')]));
      const services: Member[][] = [];
      for (const [name, count] of Object.entries(this.options.replicas)) {
        services.push(await this.addService(name as ServiceName, count));
      }
      await this.startAll(services);
    } catch (error) {
      await this.stop();
      throw error;
    }
  }

  /** May be called at any time, even while starting. SIGKILL cuts short a stop that is under way. */
  async stop(signal: 'SIGTERM' | 'SIGKILL' = 'SIGTERM'): Promise<void> {
    const killed = signal === 'SIGKILL' && Promise.all(this.members.map(({ process }) => process.end(signal)));
    this.stopped ??= this.stopInOrder();
    await Promise.all([killed, this.stopped]);
  }

  private async stopInOrder(): Promise<void> {
    for (const names of STOP_ORDER) {
      const members = this.members.filter(({ name }) => names.includes(name));
      await Promise.all(members.map(({ process }) => process.end('SIGTERM')));
    }
    this.ports.releaseAll();
  }

  private async startAll(members: Member[][]): Promise<void> {
    if (this.stopped) throw new Error('The system was stopped as it started.');
    await Promise.all(members.flat().map(({ process }) => process.start()));
  }

  private async addServer(name: ServerName): Promise<Member[]> {
    const { dataDir, env, usualPorts, onProgress } = this.options;
    const { urlVariable, usualPort } = SERVERS[name];
    if (env[urlVariable]) {
      this.env[urlVariable] = env[urlVariable];
      return [];
    }
    const port = await this.ports.reserve(usualPorts ? usualPort : undefined);
    const onLine = (line: string): void => this.options.onLine(member, line);
    const server = await prepareServer(name, { port, dataDir: join(dataDir, name), onLine, onProgress });
    const member = this.add({ name, replica: 0, port }, server.run);
    this.env[urlVariable] = server.url;
    return [member];
  }

  private async addService(name: ServiceName, count: number): Promise<Member[]> {
    const members: Member[] = [];
    for (let replica = 0; replica < count; replica++) {
      const ports = await reserveServicePorts(name, this.ports, this.options.usualPorts && replica === 0);
      const onLine = (line: string): void => this.options.onLine(member, line);
      const { env, bundleOf } = this.options;
      const run = (): Run =>
        runService(name, { ...ports, env: { ...env, ...this.env }, main: bundleOf?.(name), onLine });
      const member = this.add({ name, replica, ...ports }, run);
      members.push(member);
    }
    const { addressVariable }: ServiceEntry = SERVICES[name];
    if (addressVariable) this.env[addressVariable] = members.map(({ port = 0 }) => `${LOOPBACK}:${port}`).join(',');
    return members;
  }

  private add(place: Omit<Member, 'process'>, run: () => Run): Member {
    const member: Member = {
      ...place,
      process: new Supervised(run, {
        onDeath: (exit) => this.options.onDeath?.(member, exit),
        onRecovery: () => this.options.onRecovery?.(member),
      }),
    };
    this.members.push(member);
    return member;
  }
}
