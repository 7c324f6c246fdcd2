import { STATUS_CODES } from 'node:http';
import type { RecordQuery } from '@gotalt/contracts';
import { readRecord } from '@gotalt/messaging';
import { explainRequest } from '@gotalt/report/explain';
import { recordGaps, recordText } from '@gotalt/report/support';
import { CommandError, EXIT } from '../../exit';
import { print, printAside, printJson } from '../../output';
import { readPeriod } from '../../read-period';
import { readSite } from './read-site';
import { withNats } from './with-nats';

export interface RequestsOptions {
  since?: string;
  until?: string;
  limit: string;
  json?: boolean;
}

export async function listRequests(typed: string, options: RequestsOptions): Promise<void> {
  const query = readQuery(typed, options);
  const found = await withNats((nats) => readRecord(nats, query));

  if (options.json) {
    const requests = found.requests.map((record) => ({ ...record, ...explainRequest(record, STATUS_CODES) }));
    printJson({ site: query.site, ...found, requests });
    for (const gap of recordGaps(query, found)) printAside(gap);
  } else {
    print(recordText(query, found, STATUS_CODES));
  }
}

function readQuery(typed: string, { since, until, limit }: RequestsOptions): RecordQuery {
  const { site } = readSite(typed);
  const { sinceMs, untilMs } = readPeriod({ since, until });
  if (!/^[1-9]\d*$/.test(limit)) throw new CommandError(EXIT.usage, '--limit takes a whole number above 0.');
  return { site, sinceMs, untilMs, limit: Number(limit) };
}
