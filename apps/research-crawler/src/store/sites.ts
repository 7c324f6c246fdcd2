import { ListRow, ResearchSite } from '@gotalt/contracts';
import { DAY_MS } from '@gotalt/crawl-policy';
import type { RedisClient } from '@gotalt/service-kit';
import { hasOutcome } from '../outcome';
import { keyOf } from './keys';
import { scripts, type Restored } from './scripts';

/** A campaign's sites, each under its position in the list. */
export class Sites {
  constructor(private readonly redis: RedisClient) {}

  /** Answers with how many were new. */
  add(campaignId: string, rowsBySite: Map<string, ListRow>, limit: number): Promise<number | 'not-draft' | 'full'> {
    const pairs = [...rowsBySite].flatMap(([site, row]) => [site, encodeRow(site, row)]);
    return scripts.addSites(this.redis, campaignId, limit, ...pairs);
  }

  /** Takes what `read` gave. */
  restore(campaignId: string, first: number, sites: ResearchSite[]): Promise<Restored> {
    const triples = sites.flatMap((each) => [
      each.site,
      encodeRow(each.site, ListRow.create(each.row)),
      hasOutcome(each) ? JSON.stringify(ResearchSite.toJSON({ ...each, site: '', row: undefined })) : '',
    ]);
    return scripts.restoreSites(this.redis, campaignId, first, DAY_MS, ...triples);
  }

  async indexOf(campaignId: string, site: string): Promise<number | undefined> {
    const index = await this.redis.hget(keyOf(campaignId, 'indexes'), site);
    return index === null ? undefined : Number(index);
  }

  async addressAt(campaignId: string, index: number): Promise<string | undefined> {
    const json = await this.redis.hget(keyOf(campaignId, 'rows'), String(index));
    return ResearchSite.fromJSON(parsed(json)).row?.address;
  }

  /** Each with its outcome, if it has one. */
  async read(campaignId: string, first: number, count: number): Promise<ResearchSite[]> {
    const indexes = Array.from({ length: count }, (_, offset) => String(first + offset));
    const [rows, outcomes] = await Promise.all([
      this.redis.hmget(keyOf(campaignId, 'rows'), ...indexes),
      this.redis.hmget(keyOf(campaignId, 'outcomes'), ...indexes),
    ]);
    return rows.flatMap((row, at) =>
      row === null ? [] : ResearchSite.fromJSON({ ...parsed(outcomes[at]), ...parsed(row) }),
    );
  }
}

function encodeRow(site: string, row: ListRow): string {
  return JSON.stringify({ site, row: ListRow.toJSON(row) });
}

function parsed(json: string | null | undefined): object {
  return JSON.parse(json ?? '{}') as object;
}
