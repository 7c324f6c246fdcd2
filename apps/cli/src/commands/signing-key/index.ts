import type { Command } from 'commander';
import type * as Actions from './actions';

const actions = (): Promise<typeof Actions> => import('./actions');

const ID_HELP = "the key's id, as `signing-key list` shows it. Put -- before one that starts with a dash";

export function addSigningKeyCommand(program: Command): void {
  const signingKey = program.command('signing-key').description('make and rotate the keys that sign our requests');
  const command = (name: string, description: string): Command =>
    signingKey
      .command(name)
      .description(description)
      .argument('<file>', 'the key file, for GOTALT_SIGNING_KEY_FILE')
      .option('--json', 'print JSON');

  command('add', 'make a key, and the file if there is none. Only the first key of a file signs').action(
    async (file: string, options: Actions.Options) => (await actions()).add(file, options),
  );
  command('list', "show the file's keys").action(async (file: string, options: Actions.Options) =>
    (await actions()).list(file, options),
  );
  command('use', 'sign with another of its keys')
    .argument('<id>', ID_HELP)
    .action(async (file: string, id: string, options: Actions.Options) => (await actions()).use(file, id, options));
  command('remove', 'delete a key that does not sign')
    .argument('<id>', ID_HELP)
    .action(async (file: string, id: string, options: Actions.Options) => (await actions()).remove(file, id, options));
}
