import type { Command } from 'commander';

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('run the whole system with a sample site, check and monitor that site, and go on until Ctrl-C')
    .action(async () => {
      const { runDemo } = await import('./run-demo');
      await runDemo();
    });
}
