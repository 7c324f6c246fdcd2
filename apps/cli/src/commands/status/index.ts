import type { Command } from 'commander';
import { EXIT } from '../../exit';
import { print, printJson } from '../../output';

export function addStatusCommand(program: Command): void {
  program
    .command('status')
    .description('say what is up, and how deep the queues are; exits with 4 if anything is down or not ready')
    .option('--json', 'print JSON only')
    .action(async ({ json }: { json?: boolean }) => {
      const [{ readStatus }, { describeStatus }] = await Promise.all([import('./read-status'), import('./describe')]);
      const status = await readStatus();
      if (json) printJson(status);
      else print(describeStatus(status));
      if (!status.healthy) process.exitCode = EXIT.service;
    });
  program
    .command('redis')
    .description("look after the services' Redis")
    .command('restored')
    .description('end the alert that Redis has lost data, once you have restored what you can')
    .action(async () => (await import('./redis-restored')).redisRestored());
}
