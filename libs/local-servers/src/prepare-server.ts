import { mkdir } from 'node:fs/promises';
import { runContainer } from './container';
import { findServer, type FindOptions } from './find-server';
import { LOOPBACK } from './ports';
import { runProgram, type Run } from './program';
import { SERVERS, type ServerName } from './servers';

export interface ServerOptions extends FindOptions {
  port: number;
  dataDir: string;
  /** Added to the server's command line. */
  args?: string[];
  /** Other folders that those arguments name, which a container must be given. */
  folders?: string[];
  onLine?: (line: string) => void;
}

export interface PreparedServer {
  url: string;
  /** Each run has the same port and data. */
  run: () => Run;
}

export async function prepareServer(name: ServerName, options: ServerOptions): Promise<PreparedServer> {
  const { port, dataDir, args: extra = [], folders = [], onLine } = options;
  const { program, image, scheme, readyLine, args } = SERVERS[name];
  const source = await findServer(name, options);
  await mkdir(dataDir, { recursive: true });

  const argsOn = (host: string): string[] => [...args({ host, port, dataDir }), ...extra];
  const run = (): Run =>
    source.kind === 'program'
      ? runProgram({ ...source, name: program, args: argsOn(LOOPBACK), readyLine, onLine })
      : runContainer({
          image,
          command: [program, ...argsOn('0.0.0.0')],
          port,
          folders: [dataDir, ...folders],
          readyLine,
          onLine,
        });
  return { url: `${scheme}://${LOOPBACK}:${port}`, run };
}
