import { STATUS_CODES } from 'node:http';
import type { RequestRecord } from '@gotalt/contracts';
import { nameOfKind } from '@gotalt/crawl-policy';
import { readRecord, type RecordQuery, type SiteRecord } from '@gotalt/messaging';
import { plainText } from '@gotalt/report/plain-text';
import { counted, figure } from '@gotalt/wording';
import { CommandError, EXIT } from '../../exit';
import { print, printAside, printJson } from '../../output';
import { explainRequest } from '@gotalt/report/explain';
import { readSite } from './read-site';
import { readTime, UnreadableTime, type Span } from './read-time';
import { showTime } from './show-time';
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
    for (const gap of gaps(query, found)) printAside(gap);
  } else {
    print([...found.requests.map(entry), summary(query, found), ...gaps(query, found)].join('\n'));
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

function entry(record: RequestRecord): string {
  const { time, url, kind, requestId, traceId } = record;
  const { why, robots, outcome } = explainRequest(record, STATUS_CODES);
  const ids = [requestId && `${nameOfKind(kind)} ${requestId}`, traceId && `trace ${traceId}`];
  const details = [outcome, why, robots, ids.filter(Boolean).join(', ')].filter(Boolean);
  return `${[`${showTime(time)}  ${url}`, ...details].map(plainText).join('\n  ')}\n`;
}

/** It repeats the times as they were understood, so that a slip of a time zone shows. */
function summary({ site, sinceMs, untilMs }: RecordQuery, { requests }: SiteRecord): string {
  const from = sinceMs === undefined ? '' : ` from ${showTime(sinceMs)}`;
  const period = from + (untilMs === undefined ? '' : ` until ${showTime(untilMs)}`);
  if (requests.length === 0) {
    return `No request to ${site} is on record${period}. Any subdomain but www is a site of its own.`;
  }
  const sent = requests.filter((request) => request.sent).length;
  const rest = sent < requests.length ? `, and ${figure(requests.length - sent)} not sent` : '';
  return `${counted(sent, 'request')} sent to ${site}${period}${rest}.`;
}

/** Whatever could make "this is all" untrue. */
function gaps({ sinceMs = -Infinity, limit }: RecordQuery, found: SiteRecord): string[] {
  const { hasMore, unreadable, recordBeginsAt } = found;
  return [
    hasMore && `Only the newest ${figure(limit)} are listed. Raise --limit, or choose a shorter time.`,
    sinceMs < Date.parse(recordBeginsAt) && `The record goes back to ${showTime(recordBeginsAt)}.`,
    unreadable > 0 && `Left out: ${counted(unreadable, 'record')} in a format that this release does not know.`,
  ].filter((gap) => gap !== false);
}
