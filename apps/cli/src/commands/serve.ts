import { createRequire } from 'node:module';
import { bundleOf } from '@gotalt/local-servers/run-service';
import { SERVICE_NAMES, type ServiceName } from '@gotalt/service-kit/services';
import { Argument, type Command } from 'commander';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run one service, as a container does; its settings come from the environment')
    .addArgument(new Argument('<service>', 'which one').choices(SERVICE_NAMES))
    .action((service: ServiceName) => {
      // In this process, so that signals reach the service and its exit code is ours.
      createRequire(__filename)(bundleOf(service));
    });
}
