import { patiently } from '@gotalt/client/over-grpc';
import { CampaignBackupServiceDefinition, CampaignRecord, type Calls, type Campaign } from '@gotalt/contracts';
import { plainText } from '@gotalt/report/plain-text';
import { counted } from '@gotalt/wording';
import { withService } from '../../../grpc-service';
import { withProgress } from '../../../progress';
import type { Rereadable } from '../../../rereadable';
import type { Part, Restored } from '../part';
import { readRecords } from './read-records';

export const campaigns: Part = {
  noun: 'campaign',
  // They are few, and old ones are deleted as a matter of course.
  usualLoss: 1 / 2,

  save: (write, progress) =>
    withCrawler(async (crawler) => {
      let count = 0;
      async function* lines(): AsyncGenerator<string> {
        for await (const { record } of crawler.exportCampaigns({}, { signal: new AbortController().signal })) {
          if (record?.campaign) progress.update(`Exported ${counted(++count, 'campaign')}`);
          if (record) yield `${JSON.stringify(CampaignRecord.toJSON(record))}\n`;
        }
      }
      await write(lines());
      return count;
    }),

  async check(file) {
    const records = recordsIn(file);
    while (!(await records.next()).done);
  },

  restore: (file, { resumeCampaigns: resume = false }) =>
    withCrawler((crawler) =>
      withProgress('Restoring campaigns', async () => {
        const all: Restored = { restored: 0, kept: 0, notes: [] };
        for await (const record of recordsIn(file)) {
          const { existed } = await patiently((call) => crawler.importCampaign({ record, resume }, call));
          const campaign = record.campaign?.campaign;
          if (!campaign) continue;
          all[existed ? 'kept' : 'restored']++;
          if (!existed && !resume && wasUnfinished(campaign)) all.notes.push(describeCancelled(campaign));
        }
        return all;
      }),
    ),
};

function withCrawler<T>(work: (crawler: Calls<CampaignBackupServiceDefinition>) => Promise<T>): Promise<T> {
  return withService('research-crawler', CampaignBackupServiceDefinition, work);
}

function recordsIn(file: Rereadable): AsyncGenerator<CampaignRecord> {
  return readRecords(file, 'campaigns', (json) => CampaignRecord.fromJSON(json));
}

function wasUnfinished({ state, sites, checked, blocked, failed }: Campaign): boolean {
  return state !== 'CAMPAIGN_STATE_CANCELLED' && checked + blocked + failed < sites;
}

function describeCancelled({ id }: Campaign): string {
  const why = 'It is now cancelled, so that no site is asked twice';
  return `Campaign ${plainText(id)} was running. ${why}. To go on, delete it and restore with --resume-campaigns.`;
}
