import { ListRow, ResearchSite } from '@gotalt/contracts';
import type { RedisClient } from '@gotalt/service-kit';
import { keyOf } from './keys';
import { scripts } from './scripts';

/** A campaign's sites, each under its position in the list. */
export class Sites {
  constructor(private readonly redis: RedisClient) {}

  /** Answers with how many were new. */
  add(campaignId: string, rowsBySite: Map<string, ListRow>, limit: number): Promise<number | 'not-draft' | 'full'> {
    const pairs = [...rowsBySite].flatMap(([site, row]) => [site, JSON.stringify({ site, row: ListRow.toJSON(row) })]);
    return scripts.addSites(this.redis, campaignId, limit, ...pairs);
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

function parsed(json: string | null | undefined): object {
  return JSON.parse(json ?? '{}') as object;
}
