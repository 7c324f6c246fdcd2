import { counted } from '@gotalt/wording';
import type { Counts } from '../backup-folder';
import { PART_NAMES, type Part, type PartName } from '../part';
import { campaigns } from './campaigns';
import { holds } from './holds';
import { monitoring } from './monitoring';

export const PARTS: Record<PartName, Part> = { holds, monitoring, campaigns };

export function describeCounts(counts: Counts): string {
  return PART_NAMES.map((name) =>
    counts[name] === undefined ? `${name} skipped` : counted(counts[name], PARTS[name].noun),
  ).join(', ');
}
