import type { RecordQuery, RequestRecord, SiteRecord } from '@gotalt/contracts';
import { nameOfKind } from '@gotalt/crawl-policy';
import { counted, figure } from '@gotalt/wording';
import { explainRequest, type StatusTexts } from '../explain/request';
import { plainText } from '../plain-text';
import { showTime } from './show-time';

/** A site's requests in words that can be passed on to its owner. */
export function recordText(query: RecordQuery, found: SiteRecord, statusTexts: StatusTexts): string {
  const entries = found.requests.map((record) => entry(record, statusTexts));
  return [...entries, summary(query, found), ...recordGaps(query, found)].join('\n');
}

function entry(record: RequestRecord, statusTexts: StatusTexts): string {
  const { time, url, kind, requestId, traceId } = record;
  const { why, robots, outcome } = explainRequest(record, statusTexts);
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
export function recordGaps({ sinceMs = -Infinity, limit }: RecordQuery, found: SiteRecord): string[] {
  const { hasMore, unreadable, recordBeginsAt } = found;
  return [
    hasMore && `Only the newest ${figure(limit)} are listed. Raise --limit, or choose a shorter time.`,
    sinceMs < Date.parse(recordBeginsAt) && `The record goes back to ${showTime(recordBeginsAt)}.`,
    unreadable > 0 && `Left out: ${counted(unreadable, 'record')} in a format that this release does not know.`,
  ].filter((gap) => gap !== false);
}
