// `node tools/test.mjs TARGET` runs that target of every project, in a fresh clone too. Further arguments choose
// specs across projects, so they go to one Jest, once Nx has built what is stale.
import { nx, run, runStep } from './set-up/run-step.mjs';
import { ensureBuilt, ensureInstalled } from './set-up/set-up.mjs';

const [target = 'test', ...args] = process.argv.slice(2);

if (args.length === 0) {
  await ensureInstalled();
  process.exitCode = await run(nx('run-many', `--targets=${target}`, '--output-style=static'), 'inherit');
} else {
  await ensureBuilt();
  await runStep(nx('run', '@gotalt/tools:fetch-servers', '--output-style=stream-without-prefixes'));
  const config = target === 'test-browser' ? 'jest.browser.config.mjs' : 'jest.config.mjs';
  process.exitCode = await run([process.execPath, 'node_modules/.bin/jest', '--config', config, ...args], 'inherit');
}
