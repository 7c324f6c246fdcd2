#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json';
import { CommandError, EXIT, type ExitCode } from './exit';
import { printAside } from './output';

const program = new Command('gotaltbot')
  .description("The fetcher behind GotAlt's accessibility checks.")
  .version(manifest.version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

function report(error: unknown): ExitCode {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  printAside(`gotaltbot: ${error instanceof Error ? error.message : String(error)}`);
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
