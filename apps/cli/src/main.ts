#!/usr/bin/env node
import { SettingsError } from '@gotalt/service-kit/read-settings';
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json';
import { addCheckCommand } from './commands/check';
import { addRobotsCommand } from './commands/robots';
import { addUpCommand } from './commands/up';
import { addServeCommand } from './commands/serve';
import { addAuditCommand } from './commands/audit';
import { addMonitorCommand } from './commands/monitor';
import { addResearchCommand } from './commands/research';
import { addSupportCommands } from './commands/support';
import { addBackupCommand } from './commands/backup';
import { addDemoCommand } from './commands/demo';
import { addStatusCommand } from './commands/status';
import { addScoreModelCommand } from './commands/score-model';
import { addSigningKeyCommand } from './commands/signing-key';
import { CommandError, EXIT, type ExitCode } from './exit';
import { printAside } from './output';

const program = new Command('gotaltbot')
  .description("The fetcher behind GotAlt's accessibility checks.")
  .version(manifest.version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

addCheckCommand(program);
addRobotsCommand(program);
addUpCommand(program);
addServeCommand(program);
addStatusCommand(program);
addAuditCommand(program);
addMonitorCommand(program);
addResearchCommand(program);
addSupportCommands(program);
addBackupCommand(program);
addScoreModelCommand(program);
addSigningKeyCommand(program);
addDemoCommand(program);

function report(error: unknown): ExitCode {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  printAside(`gotaltbot: ${error instanceof Error ? error.message : String(error)}`);
  if (error instanceof SettingsError) return EXIT.usage;
  return error instanceof CommandError ? error.exitCode : EXIT.service;
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

program.parseAsync().catch((error: unknown) => {
  process.exitCode = report(error);
});
