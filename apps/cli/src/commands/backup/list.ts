import { print, printJson } from '../../output';
import { pathsIn, readBackup, type Backup } from './backup-folder';
import { describeCounts } from './parts';

export async function list(folder: string, { json }: { json?: boolean }): Promise<void> {
  const read = (paths: string[]): Promise<Backup[]> => Promise.all(paths.map(readBackup));
  const [backups, setAside] = await Promise.all([pathsIn(folder).then(read), pathsIn(folder, '.smaller').then(read)]);
  if (json) {
    printJson({ backups, setAside });
    return;
  }
  for (const { path, counts } of setAside) print(`${path}: ${describeCounts(counts)} (set aside as much smaller)`);
  for (const { path, counts } of backups) print(`${path}: ${describeCounts(counts)}`);
  if (backups.length === 0) print(`${folder} holds no backup.`);
}
