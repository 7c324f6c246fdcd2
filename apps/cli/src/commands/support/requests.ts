import { STATUS_CODES } from 'node:http';
import type { RecordQuery } from '@gotalt/contracts';
import { readRecord } from '@gotalt/messaging';
import { explainRequest } from '@gotalt/report/explain';
import { plainText } from '@gotalt/report/plain-text';
import { recordGaps, recordText, showTime } from '@gotalt/report/support';
import { CommandError, EXIT } from '../../exit';
import { print, printAside, printJson } from '../../output';
import { readSite } from './read-site';
import { readTime, UnreadableTime, type Span } from './read-time';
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
  const sinceMs = readOption('--since', since)?.firstMs;
  const untilMs = readOption('--until', until)?.lastMs;
  if (sinceMs !== undefined && untilMs !== undefined && sinceMs > untilMs) {
    throw new CommandError(
      EXIT.usage,
      `--since is ${showTime(sinceMs)}, which is after --until, ${showTime(untilMs)}.`,
    );
  }
  if (!/^[1-9]\d*$/.test(limit)) throw new CommandError(EXIT.usage, '--limit takes a whole number above 0.');
  return { site, sinceMs, untilMs, limit: Number(limit) };
}

function readOption(name: string, typed: string | undefined): Span | undefined {
  if (typed === undefined) return undefined;
  try {
    return readTime(typed, Date.now());
  } catch (cause) {
    if (!(cause instanceof UnreadableTime)) throw cause;
    throw new CommandError(EXIT.usage, `${name} "${plainText(typed)}" cannot be read. ${cause.message}`, { cause });
  }
}
