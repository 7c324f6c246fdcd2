import { plainText } from '@gotalt/report/plain-text';
import { withMonitoring } from '../../monitor/connect';
import { checkExport, ExportLines, importExport } from '../../monitor/transfer';
import type { Part } from '../part';

/** The same export as `monitor export` writes. */
export const monitoring: Part = {
  noun: 'page',

  save: (write, progress) =>
    withMonitoring(async (client) => {
      const lines = new ExportLines(client, progress);
      await write(lines);
      return lines.pages;
    }),

  check: checkExport,

  async restore(file) {
    const { added, alreadyMonitored, refused } = await importExport(file);
    const notes = refused.map(({ index, problem }) => `Monitoring's line ${index} was left out: ${plainText(problem)}`);
    return { restored: added, kept: alreadyMonitored, notes };
  },
};
