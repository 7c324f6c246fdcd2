import { ESLint } from 'eslint';
import { root } from '../bundle-options.mjs';
import { executorOf } from './executor.mjs';

export const { one, batch } = executorOf(async (projectRoot, { fix = false, alsoLint = [] }) => {
  const eslint = new ESLint({ cwd: root, fix });
  const results = await eslint.lintFiles([projectRoot, ...alsoLint]);
  await ESLint.outputFixes(results);
  const formatter = await eslint.loadFormatter('stylish');
  return {
    success: results.every(({ errorCount }) => errorCount === 0),
    terminalOutput: await formatter.format(results),
  };
});
