// `npm test -- ARGUMENTS` is `jest ARGUMENTS`, after any set-up that is missing.
import { run, runStep } from './set-up/run-step.mjs';
import { setUp } from './set-up/set-up.mjs';

await setUp();
await runStep(process.execPath, ['tools/run.mjs', 'tools/set-up/fetch-servers.ts']);
process.exitCode = await run(process.execPath, ['node_modules/jest/bin/jest.js', ...process.argv.slice(2)], 'inherit');
