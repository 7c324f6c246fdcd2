import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOOPBACK, reservePort, runProgram, type Run } from '@gotalt/local-servers';

export const hasTinyproxy = spawnSync('tinyproxy', ['-v']).error === undefined;

export interface Tinyproxy {
  /** `host:port`. */
  address: string;
  /** The first line of each request that it has had. */
  requests: string[];
  readonly pid: number | undefined;
  /** `kill -9`. The port is kept for `restart`. */
  kill(): Promise<void>;
  /** On the same port, with these lines of configuration in place of the first ones. */
  restart(config?: string): Promise<void>;
  stop(): Promise<void>;
}

/** The machine's own tinyproxy, on loopback. `config` is added to its configuration file. */
export async function startTinyproxy(config = ''): Promise<Tinyproxy> {
  const { port, release } = await reservePort();
  const folder = await mkdtemp(join(tmpdir(), 'gotalt-tinyproxy-'));
  const file = join(folder, 'tinyproxy.conf');
  const requests: string[] = [];
  let run: Run | undefined;

  const onLine = (line: string): void => {
    requests.push(...(/(?<=Request \(file descriptor \d+\): ).*(?= HTTP)/.exec(line) ?? []));
  };
  const kill = async (): Promise<void> => {
    await run?.end('SIGKILL');
  };
  const restart = async (lines = config): Promise<void> => {
    await kill();
    await writeFile(file, `Listen ${LOOPBACK}\nPort ${port}\nLogLevel Info\n${lines}\n`);
    const program = { name: 'tinyproxy', command: 'tinyproxy', args: ['-d', '-c', file], env: process.env };
    run = runProgram({ ...program, readyLine: /Accepting connections/, onLine });
    await run.ready;
  };
  await restart();

  return {
    address: `${LOOPBACK}:${port}`,
    requests,
    get pid() {
      return run?.pid;
    },
    kill,
    restart,
    async stop() {
      await kill();
      release();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
