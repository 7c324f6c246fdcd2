import { join } from 'node:path';
import { stateFolder } from '@gotalt/local-servers/folders';
import { InvalidArgumentError, type Command } from 'commander';
import { print } from '../../output';

const MAX_REPLICAS = 16;

interface UpOptions {
  data: string;
  replicas: number;
  json?: true;
}

export function addUpCommand(program: Command): void {
  program
    .command('up')
    .description('run NATS, Redis and every service on this machine, until Ctrl-C')
    .option('--data <folder>', 'where to keep streams, Redis data and logs', join(stateFolder(), 'data'))
    .option('--replicas <count>', 'how many of each service to run', parseReplicas, 1)
    .option('--json', 'when ready, print one line of JSON: webUrl, env and pids')
    .action(async ({ data, replicas, json }: UpOptions) => {
      const [{ runSystem }, { describeSystem }] = await Promise.all([import('./run-system'), import('./describe')]);
      await runSystem({ dataDir: data, replicas, env: process.env, showsInfo: true }, (system, dataDir) => {
        const { webUrl, env, pids } = system;
        print(json ? JSON.stringify({ webUrl, env, pids }) : describeSystem(system, dataDir));
      });
    });
}

function parseReplicas(text: string): number {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count < 1 || count > MAX_REPLICAS) throw new InvalidArgumentError(`Give a number from 1 to ${MAX_REPLICAS}.`);
  return count;
}
