import { counted, figure } from '@gotalt/wording';
import { print, printAside, printJson } from '../../output';
import { rereadableFile } from '../../rereadable';
import { fileOf, findBackup } from './backup-folder';
import { PART_NAMES, type PartName, type Restored } from './part';
import { PARTS } from './parts';

export interface RestoreOptions {
  resumeCampaigns?: boolean;
  skip?: PartName[];
  json?: boolean;
}

export async function restore(folder: string, options: RestoreOptions): Promise<void> {
  const { path, createdAt, counts } = await findBackup(folder);
  const names = PART_NAMES.filter((name) => name in counts && !options.skip?.includes(name));
  const files = await Promise.all(
    names.map(async (name) => [name, await rereadableFile(fileOf(path, name), { gzipped: true })] as const),
  );
  printAside(`Restoring from ${path}.`);
  for (const [name, file] of files) await PARTS[name].check(file);

  const parts: Partial<Record<PartName, Restored>> = {};
  for (const [name, file] of files) {
    const { restored, kept, notes } = (parts[name] = await PARTS[name].restore(file, options));
    const existed = kept > 0 ? `, and kept ${figure(kept)} that existed` : '';
    if (!options.json) print([`Restored ${counted(restored, PARTS[name].noun)}${existed}.`, ...notes].join('\n  '));
  }
  if (options.json) printJson({ path, createdAt, ...parts });
}
