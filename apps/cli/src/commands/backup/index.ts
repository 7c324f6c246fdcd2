import { InvalidArgumentError, Option, type Command } from 'commander';
import type * as Actions from './actions';
import { PART_NAMES } from './part';

const actions = (): Promise<typeof Actions> => import('./actions');

const skipOption = (): Option =>
  new Option('--skip <part...>', 'leave these out, as where their service does not run').choices(PART_NAMES);

export function addBackupCommand(program: Command): void {
  const backup = program.command('backup').description('back up and restore monitoring, campaigns, holds and pauses');

  backup
    .command('create')
    .description('add a backup to a folder; exits with 1 if it is much smaller than the last, which is then kept')
    .argument('<folder>', 'where the backups are kept')
    .option('--keep <count>', 'then remove all but this many of the newest backups', parseCount)
    .option('--allow-smaller', 'accept a backup that is much smaller than the last')
    .addOption(skipOption())
    .option('--json', 'print JSON')
    .action(async (folder: string, options: Actions.CreateOptions) => (await actions()).create(folder, options));

  backup
    .command('list')
    .description("list a folder's backups, newest first")
    .argument('<folder>', 'where the backups are kept')
    .option('--json', 'print JSON')
    .action(async (folder: string, options: { json?: boolean }) => (await actions()).list(folder, options));

  backup
    .command('restore')
    .description('bring back what is missing, and keep what exists')
    .argument('<folder>', 'one backup, or the folder of backups for its newest')
    .option('--resume-campaigns', 'let unfinished campaigns go on, though they may ask some sites a second time')
    .addOption(skipOption())
    .option('--json', 'print JSON')
    .action(async (folder: string, options: Actions.RestoreOptions) => (await actions()).restore(folder, options));
}

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Use a whole number from 1.');
  return Number(text);
}
