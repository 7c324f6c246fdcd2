import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@gotalt/crawl-policy';
import ms from 'ms';

/** What a written time covers, both ends included: a date is a whole day, and 14:30 a whole minute. */
export interface Span {
  firstMs: number;
  lastMs: number;
}

export class UnreadableTime extends Error {}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const DATES = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/,
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[-/ ](?<month>[a-z]{3,})[-/ ,]+(?<year>\d{4})/,
  /^(?<month>[a-z]{3,}) (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})/,
];
const CLOCK =
  /^(?:t|:|,? (?:at )?)(?<hour>\d\d?):(?<minute>[0-5]\d)(?::(?<second>[0-5]\d(?:[.,]\d+)?))? ?(?<half>[ap]m)? ?(?<zone>.*)$/;
const OFFSET = /^(?:z|utc|gmt)?(?:(?<sign>[+-])(?<hours>[01]?\d)(?::?(?<minutes>[0-5]\d))?)?$/;

const EXAMPLES = 'Write it as 2h, 7d, 3 months, 2026-10-11 or 2026-10-11T14:30+02:00.';

/** Such as `90m`, `2 hours` or `1h30m`. A bare number is none, because it could be in any unit. */
export function readDurationMs(typed: string): number | undefined {
  const parts = typed.trim().split(/(?<=[a-z]) *(?=\d)/i);
  const lengths = parts.map((part) => (/^[\d.]+ *[a-z]+$/i.test(part) ? ms(part as ms.StringValue) : NaN));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  return total > 0 && total <= ms('100y') ? total : undefined;
}

/** Reads a time as it stands in an email or a server's log. `Date.parse` would guess, and in the local time zone. */
export function readTime(typed: string, nowMs: number): Span {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^\[|\]$/g, '');
  const todayMs = nowMs - (nowMs % DAY_MS);
  if (text === 'now') return spanOf(nowMs, 1);
  if (text === 'today') return spanOf(todayMs, DAY_MS);
  if (text === 'yesterday') return spanOf(todayMs - DAY_MS, DAY_MS);
  const pastMs = readTimeAgo(text, nowMs);
  if (pastMs !== undefined) return spanOf(pastMs, 1);

  const { dayMs, rest } = readDate(text.replace(WEEKDAY, ''));
  return rest === '' ? spanOf(dayMs, DAY_MS) : readClock(rest, dayMs);
}

function readTimeAgo(text: string, nowMs: number): number | undefined {
  const length = text.replace(/^-| ago$/g, '').replace(/^(?:an?|one|last) (?=[a-z])/, '1 ');
  const months = /^(\d{1,3}) ?mo(?:nths?)?$/.exec(length)?.[1];
  if (months !== undefined) return monthsBefore(nowMs, Number(months));
  const lengthMs = readDurationMs(length);
  return lengthMs && nowMs - lengthMs;
}

/** The same day of that month, or its last day if it is too short. */
function monthsBefore(nowMs: number, months: number): number {
  const now = new Date(nowMs);
  const dayMs = (month: number, day: number): number => Date.UTC(now.getUTCFullYear(), month, day);
  const month = now.getUTCMonth() - months;
  return Math.min(dayMs(month, now.getUTCDate()), dayMs(month + 1, 0)) + (nowMs % DAY_MS);
}

function readDate(text: string): { dayMs: number; rest: string } {
  const match = DATES.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!match) {
    const cause = /^\d\d?[-/.]\d\d?[-/.]\d/.test(text) ? 'The day and the month could be either way round. ' : '';
    throw new UnreadableTime(cause + EXAMPLES);
  }
  const { year, month = '', day } = match.groups ?? {};
  const monthIndex = /\d/.test(month) ? Number(month) - 1 : MONTHS.findIndex((name) => name.startsWith(month));
  const date = new Date(Date.UTC(Number(year), monthIndex, Number(day)));
  if (date.getUTCMonth() !== monthIndex) throw new UnreadableTime('There is no such day.');
  return { dayMs: date.getTime(), rest: text.slice(match[0].length) };
}

function readClock(text: string, dayMs: number): Span {
  const { hour, minute, second, half, zone = '' } = CLOCK.exec(text)?.groups ?? {};
  if (hour === undefined || Number(hour) > (half ? 12 : 23)) throw new UnreadableTime(EXAMPLES);
  const offset = OFFSET.exec(zone)?.groups;
  if (!offset) throw new UnreadableTime('Give the time zone as an offset, such as +02:00: its name can mean several.');

  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour);
  const secondsMs = Math.round(Number(second?.replace(',', '.') ?? 0) * SECOND_MS);
  const offsetMs = Number(offset.hours ?? 0) * HOUR_MS + Number(offset.minutes ?? 0) * MINUTE_MS;
  const localMs = dayMs + hours * HOUR_MS + Number(minute) * MINUTE_MS + secondsMs;
  const lengthMs = second === undefined ? MINUTE_MS : /^\d+$/.test(second) ? SECOND_MS : 1;
  return spanOf(offset.sign === '-' ? localMs + offsetMs : localMs - offsetMs, lengthMs);
}

function spanOf(firstMs: number, lengthMs: number): Span {
  return { firstMs, lastMs: firstMs + lengthMs - 1 };
}
