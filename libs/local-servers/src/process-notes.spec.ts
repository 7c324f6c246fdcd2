import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { leaveNote, readNotes } from './process-notes';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'gotalt-notes-'))));
afterEach(() => rmSync(folder, { recursive: true }));

it("keeps a living process's note, for its user's eyes only, until it is taken back", () => {
  const retract = leaveNote(folder, { url: 'here' });
  expect(readNotes(folder)).toMatchObject([{ pid: process.pid, content: { url: 'here' } }]);
  expect(statSync(join(folder, `${process.pid}.json`)).mode & 0o777).toBe(0o600);
  retract();
  expect(readNotes(folder)).toEqual([]);
});

it.each([
  ['has ended', () => spawnSync('true').pid],
  ['has given its id to another', () => process.pid],
])('removes the note of a process that %s', (_case, pidOf) => {
  const pid = pidOf();
  writeFileSync(join(folder, `${pid}.json`), JSON.stringify({ version: 1, pid, birth: '1', writtenAt: 0 }));
  expect(readNotes(folder)).toEqual([]);
  expect(readdirSync(folder)).toEqual([]);
});

it('passes over a file that it cannot read', () => {
  writeFileSync(join(folder, '1.json'), '{"vers');
  expect(readNotes(folder)).toEqual([]);
});
