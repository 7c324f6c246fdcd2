import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOOPBACK, reservePort, SERVERS } from '@gotalt/local-servers';
import { SERVICES, type ServiceEntry } from '@gotalt/service-kit/services';

export type Env = Record<string, string | undefined>;

/**
 * This process's environment, less whatever could point a test at a developer's own servers or running system, and
 * less the colour that Nx forces on its tasks.
 */
export function isolatedEnv(): Env {
  const kept = Object.entries(process.env).filter(
    ([name]) => name === 'GOTALT_SERVERS_DIR' || !/^(GOTALT_|OTEL_|INIT_CWD$|FORCE_COLOR$)/.test(name),
  );
  return { ...Object.fromEntries(kept), XDG_STATE_HOME: join(tmpdir(), `gotalt-no-state-${process.pid}`) };
}

let closedPort: Promise<{ port: number }> | undefined;

/** Points every address at a port that this process keeps closed: the usual ports may be a developer's. */
export async function nowhere(): Promise<Env> {
  const address = `${LOOPBACK}:${(await (closedPort ??= reservePort())).port}`;
  const env: Env = {};
  for (const { urlVariable, scheme } of Object.values(SERVERS)) env[urlVariable] = `${scheme}://${address}`;
  for (const { addressVariable } of Object.values<ServiceEntry>(SERVICES)) {
    if (addressVariable) env[addressVariable] = address;
  }
  return env;
}
