import type {
  Calls,
  Campaign,
  CampaignBackupServiceDefinition,
  CampaignRecord,
  ExportedCampaign,
  ExportedSites,
} from '@gotalt/contracts';
import { ServerError, Status } from 'nice-grpc-common';
import { CAMPAIGN_ID } from './lease';
import { countersFor, ruleCounters } from './market';
import { hasOutcome } from './outcome';
import type { StoredCampaign } from './store/campaigns';
import type { Restored } from './store/scripts';
import type { Store } from './store/store';

const SITES_PER_RECORD = 100;

export function backupApi({ campaigns, sites }: Store, now = Date.now): Calls<CampaignBackupServiceDefinition> {
  /**
   * A running campaign goes on meanwhile, so its totals are added up from the outcomes that are exported. Outcomes do
   * not list their rules: those counters are as they were when the campaign was loaded.
   */
  async function* recordsOf({ campaign, counters: loaded }: StoredCampaign): AsyncGenerator<CampaignRecord> {
    const counters = ruleCounters(loaded);
    for (let first = 0; first < campaign.sites; first += SITES_PER_RECORD) {
      const some = await sites.read(campaign.id, first, SITES_PER_RECORD);
      // It has just been deleted. Without its last record, its sites are never restored.
      if (some.length === 0) return;
      for (const site of some.filter(hasOutcome)) {
        for (const [name, count] of Object.entries(countersFor({ site, failedRules: [], warnedRules: [] }))) {
          counters[name] = (counters[name] ?? 0) + count;
        }
      }
      yield { sites: { campaignId: campaign.id, first, sites: some }, campaign: undefined };
    }
    const { checked = 0, blocked = 0, failed = 0 } = counters;
    const totalled = { ...campaign, checked, blocked, failed, inFlight: 0 };
    yield { sites: undefined, campaign: { campaign: totalled, counters } };
  }

  function importSites({ campaignId, first, sites: some }: ExportedSites): Promise<Restored> {
    return sites.restore(requireId(campaignId), first, some);
  }

  function importTotals({ campaign, counters }: ExportedCampaign, resume: boolean): Promise<Restored> {
    if (!campaign?.createdAt) throw new ServerError(Status.INVALID_ARGUMENT, 'The record has no campaign.');
    requireId(campaign.id);
    return campaigns.restore({ campaign: asRestored(campaign, resume, new Date(now()).toISOString()), counters });
  }

  return {
    async *exportCampaigns() {
      for (const id of await campaigns.ids()) {
        const stored = await campaigns.load(id);
        if (stored?.campaign.state === 'CAMPAIGN_STATE_UNKNOWN_FORMAT') {
          const problem = `Campaign ${id} is stored in a format that this release does not know. Use a newer release.`;
          throw new ServerError(Status.FAILED_PRECONDITION, problem);
        }
        if (!stored || stored.campaign.state === 'CAMPAIGN_STATE_DRAFT') continue;
        for await (const record of recordsOf(stored)) yield { record };
      }
    },

    async importCampaign({ record, resume }) {
      const restored = record?.sites
        ? await importSites(record.sites)
        : await importTotals(record?.campaign ?? { campaign: undefined, counters: {} }, resume);
      if (restored !== 'out-of-order') return { existed: restored === 'existed' };
      throw new ServerError(Status.FAILED_PRECONDITION, "Some of the campaign's sites are missing. Restore it again.");
    },
  };
}

/** Whether a campaign has work left follows from its exported outcomes, which can be later than its state. */
function asRestored(campaign: Campaign, resume: boolean, now: string): Campaign {
  const { state, sites, checked, blocked, failed, endedAt = now } = campaign;
  if (state === 'CAMPAIGN_STATE_CANCELLED') return campaign;
  if (checked + blocked + failed === sites) return { ...campaign, state: 'CAMPAIGN_STATE_FINISHED', endedAt };
  return resume
    ? { ...campaign, state: 'CAMPAIGN_STATE_RUNNING', endedAt: undefined }
    : { ...campaign, state: 'CAMPAIGN_STATE_CANCELLED', endedAt };
}

function requireId(id: string): string {
  if (CAMPAIGN_ID.test(id)) return id;
  throw new ServerError(Status.INVALID_ARGUMENT, "The record's campaign id is not one that this service gave.");
}
