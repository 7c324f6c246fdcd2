import { join } from 'node:path';
import { READY_MESSAGE, SERVICES, type ServiceEntry, type ServiceName } from '@gotalt/service-kit/services';
import { packageRoot } from './folders';
import { LOOPBACK, type PortBook } from './ports';
import { runProgram, type Run } from './program';

export interface ServicePorts {
  port: number | undefined;
  adminPort: number;
}

export interface ServiceRun extends ServicePorts {
  env: NodeJS.ProcessEnv;
  onLine: (line: string) => void;
  /** Another bundle than the service's own. */
  main?: string | undefined;
}

/** The built bundle of a service, or of `cli`. */
export function bundleOf(app: ServiceName | 'cli'): string {
  return join(packageRoot(), 'dist', app, 'main.js');
}

export async function reserveServicePorts(name: ServiceName, book: PortBook, usual = false): Promise<ServicePorts> {
  const { port, adminPort }: ServiceEntry = SERVICES[name];
  return {
    port: port && (await book.reserve(usual ? port : undefined)),
    adminPort: await book.reserve(usual ? adminPort : undefined),
  };
}

export function runService(name: ServiceName, { port, adminPort, env, onLine, main }: ServiceRun): Run {
  return runProgram({
    name,
    command: process.execPath,
    args: [main ?? bundleOf(name)],
    env: { ...env, GOTALT_HOST: LOOPBACK, GOTALT_PORT: port?.toString(), GOTALT_ADMIN_PORT: String(adminPort) },
    readyLine: new RegExp(`"msg":"${READY_MESSAGE}"`),
    onLine,
  });
}
