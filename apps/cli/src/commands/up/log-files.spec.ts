import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { logFiles } from './log-files';

it('keeps the present file and the last full one', () => {
  const folder = mkdtempSync(join(tmpdir(), 'gotalt-logs-'));
  const write = logFiles(folder, 3);
  for (const line of 'abcde') write('web', line);
  expect(['web.log.1', 'web.log'].map((file) => readFileSync(join(folder, file), 'utf8'))).toEqual(['c\nd\n', 'e\n']);
  rmSync(folder, { recursive: true });
});
