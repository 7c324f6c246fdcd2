import { entrySchema, type Entry } from '@gotalt/messaging';
import type { Rereadable } from '../../../rereadable';
import { describeOperatorPause } from '../../support/stop-words';
import { withStops } from '../../support/with-nats';
import type { Part } from '../part';
import { readRecords } from './read-records';

/** The latest word on each site's hold and on each of the operators' pauses, even if that ended it. */
export const holds: Part = {
  noun: 'hold or pause record',

  async save(write) {
    const entries = await withStops((stops) => stops.entries());
    await write(entries.map((entry) => `${JSON.stringify(entry)}\n`));
    return entries.length;
  },

  check: readEntries,

  async restore(file) {
    const entries = await readEntries(file);
    return withStops(async (stops) => {
      const restored = await stops.restore(entries);
      const notes = (await stops.pauses()).map((pause) => describeOperatorPause(pause, Date.now()));
      return { restored, kept: entries.length - restored, notes };
    });
  },
};

async function readEntries(file: Rereadable): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of readRecords(file, 'holds', (json) => entrySchema.parse(json))) entries.push(entry);
  return entries;
}
