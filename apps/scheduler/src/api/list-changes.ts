import { ListChangesResponse, type ListChangesRequest } from '@gotalt/contracts';
import type { Period } from '../store/issues';
import type { Store } from '../store/store';
import { timestamp } from '../time';
import { viewChanges } from '../views/changes';
import { invalid, requireAccount, requireTime } from './arguments';
import { badToken, entryOf, tokenOf } from './paging';
import { requireWatch } from './site-report';

const PER_PART = { entries: 500, sites: 100 };

/** Where a list carries on: after an entry of a site's history or, with no entry, after that site. */
interface Position extends Period {
  site: string;
  after: string;
}

export async function listChanges(store: Store, request: ListChangesRequest): Promise<ListChangesResponse> {
  const account = requireAccount(request.account);
  const only = request.site === '' ? undefined : (await requireWatch(store, request)).watch.site;
  const from = request.pageToken === '' ? start(store, request) : positionIn(request.pageToken);
  const later = only === undefined ? await store.watches.sitesOf(account, from.site || undefined, PER_PART.sites) : [];
  const sites = only === undefined ? [...(from.after === '' ? [] : [from.site]), ...later] : [only];

  const answer = ListChangesResponse.create({ since: timestamp(from.since), until: timestamp(from.until) });
  let limit = PER_PART.entries;
  for (const site of sites) {
    const after = site === from.site ? from.after : '';
    const { changes, read, last } = await viewChanges(store, { account, site }, from, { after, limit });
    answer.newIssues.push(...changes.newIssues);
    answer.fixedIssues.push(...changes.fixedIssues);
    answer.newlyDetectedIssues.push(...changes.newlyDetectedIssues);
    answer.since = [answer.since, changes.since].sort().at(-1);
    limit -= read;

    const isEnd = site === sites.at(-1) && later.length < PER_PART.sites;
    answer.nextPageToken = isEnd && last === undefined ? '' : tokenFor({ ...from, site, after: last ?? '' });
    if (last !== undefined || limit <= 0) break;
  }
  return answer;
}

function start({ now, watches }: Store, request: ListChangesRequest): Position {
  const since = requireTime(request.since, 'since');
  const until = request.until === undefined ? now() : requireTime(request.until, 'until');
  if (since > until) throw invalid('The time `since` is later than `until`, which is now unless it is given.');
  // What is recorded while the parts are read must not come into them.
  const end = Math.max(0, Math.min(until, now()));
  return { since: Math.min(end, Math.max(since, watches.historyFrom())), until: end, site: '', after: '' };
}

function tokenFor({ since, until, site, after }: Position): string {
  return tokenOf([since, until, site, after].join(' '));
}

function positionIn(pageToken: string): Position {
  const [, since, until, site, after] = /^(\d{1,14}) (\d{1,14}) (\S+) (\w*)$/.exec(entryOf(pageToken)) ?? [];
  if (site === undefined || after === undefined) throw badToken();
  return { since: Number(since), until: Number(until), site, after };
}
