import { once } from 'node:events';
import { join } from 'node:path';
import { describeExit, EarlyExitError, LocalSystem, LOOPBACK, parseLogLine, type Member } from '@gotalt/local-servers';
import { SERVICE_NAMES } from '@gotalt/service-kit/services';
import { CommandError, EXIT } from '../../exit';
import { printAside } from '../../output';
import { withProgress } from '../../progress';
import { announceSystem } from '../../system';
import { claimDataFolder } from './data-folder';
import { logFiles } from './log-files';
import { readableLog } from './readable-log';
import { onStopSignals } from './stop-signals';

/** Someone is waiting at the terminal, and an unfinished check is delivered again at the next start. */
const DRAIN_TIMEOUT_MS = 10_000;

export interface SystemOptions {
  dataDir: string;
  replicas: number;
  env: NodeJS.ProcessEnv;
  /** Whether to show what the services do, or only their warnings and errors. */
  showsInfo: boolean;
}

/** Runs the whole system until a signal comes. When this returns or throws, nothing is left running. */
export async function runSystem(
  options: SystemOptions,
  onReady: (system: LocalSystem, dataDir: string) => Promise<void> | void,
): Promise<void> {
  const data = claimDataFolder(options.dataDir);
  const system = createSystem({ ...options, dataDir: data.path });
  const interrupt = new AbortController();
  const interrupted = once(interrupt.signal, 'abort');
  const stopListening = onStopSignals(
    () => interrupt.abort(),
    () => void system.stop('SIGKILL'),
  );
  let retract: (() => void) | undefined;

  try {
    await withProgress('Starting NATS, Redis and the services', () =>
      Promise.race([system.start().catch(explain), interrupted]),
    );
    if (!interrupt.signal.aborted) {
      retract = announceSystem({
        dataDir: data.path,
        webUrl: system.webUrl,
        env: system.env,
        adminUrls: adminUrls(system),
      });
      await Promise.race([onReady(system, data.path), interrupted]);
    }
    await interrupted;
    aside('Stopping. Press Ctrl-C again to abandon the work in hand.');
  } finally {
    retract?.();
    await system.stop();
    data.release();
    stopListening();
  }
}

function createSystem({ dataDir, replicas, env, showsInfo }: SystemOptions): LocalSystem {
  const writeLog = logFiles(join(dataDir, 'logs'));
  const say = ({ name, replica }: Member, text: string): void => {
    const label = replica > 0 ? `${name} ${replica + 1}` : name;
    aside(`${new Date().toTimeString().slice(0, 8)} ${label.padEnd(18)} ${text}`);
  };

  return new LocalSystem({
    dataDir,
    replicas: Object.fromEntries(SERVICE_NAMES.map((name) => [name, replicas])),
    env: { ...env, GOTALT_DRAIN_TIMEOUT_MS: env.GOTALT_DRAIN_TIMEOUT_MS || String(DRAIN_TIMEOUT_MS) },
    usualPorts: true,
    onLine(member, line) {
      writeLog(member.name, line);
      const text = readableLog(member.name, line, showsInfo);
      if (text) say(member, text);
    },
    onDeath: (member, exit) => say(member, `${describeExit(exit)}; starting it again`),
    onRecovery: (member) => say(member, 'is back'),
    onProgress: aside,
  });
}

function adminUrls({ members }: LocalSystem): Record<string, string[]> {
  const urls: Record<string, string[]> = {};
  for (const { name, adminPort } of members) if (adminPort) (urls[name] ??= []).push(`http://${LOOPBACK}:${adminPort}`);
  return urls;
}

/** A service that refuses its settings is the user's to mend. What else a service said has been shown already. */
function explain(error: unknown): never {
  if (!(error instanceof EarlyExitError) || !SERVICE_NAMES.some((name) => name === error.program)) throw error;
  const complaints = error.lastLines.map(parseLogLine).filter(({ level }) => level === 'fatal');
  throw error.exit.code === EXIT.usage
    ? new CommandError(
        EXIT.usage,
        `${error.program} refused its settings. ${complaints.map(({ msg }) => msg).join('; ')}`,
      )
    : new CommandError(EXIT.service, `${error.program} ${describeExit(error.exit)} before it was ready.`);
}

/** Clears the line first, as a spinner or the terminal's "^C" may be on it. */
function aside(text: string): void {
  printAside(process.stderr.isTTY ? `\r\x1b[K${text}` : text);
}
