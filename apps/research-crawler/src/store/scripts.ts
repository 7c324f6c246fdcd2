import { createHash } from 'node:crypto';
import type { RedisClient } from '@gotalt/service-kit';
import addSites from './add-sites.lua';
import changeState from './change-state.lua';
import claimSites from './claim-sites.lua';
import confirmLease from './confirm-lease.lua';
import createCampaign from './create-campaign.lua';
import deleteCampaign from './delete-campaign.lua';
import { keyOf, PARTS, type Part } from './keys';
import recordOutcome from './record-outcome.lua';
import releaseSite from './release-site.lua';

type Script<Reply> = (redis: RedisClient, campaignId: string, ...values: (string | number)[]) => Promise<Reply>;

function script<Reply = null>(source: string, parts: readonly Part[]): Script<Reply> {
  const digest = createHash('sha1').update(source).digest('hex');
  return async (redis, campaignId, ...values) => {
    const input = [...parts.map((part) => keyOf(campaignId, part)), ...values];
    return (await redis.evalsha(digest, parts.length, ...input).catch((error: unknown) => {
      if (!(error as Error).message.startsWith('NOSCRIPT')) throw error;
      return redis.eval(source, parts.length, ...input);
    })) as Reply;
  };
}

/** Each file says what it takes and what it answers. */
export const scripts = {
  createCampaign: script(createCampaign, ['campaign']),
  addSites: script<number | 'not-draft' | 'full'>(addSites, ['campaign', 'rows', 'indexes']),
  changeState: script(changeState, ['campaign', 'rows', 'indexes']),
  deleteCampaign: script<'deleted' | 'running'>(deleteCampaign, PARTS),
  claimSites: script<string[]>(claimSites, ['campaign', 'leases', 'unconfirmed', 'again']),
  confirmLease: script(confirmLease, ['leases', 'unconfirmed']),
  releaseSite: script(releaseSite, ['campaign', 'leases', 'unconfirmed', 'again']),
  recordOutcome: script(recordOutcome, ['campaign', 'leases', 'unconfirmed', 'outcomes']),
};
