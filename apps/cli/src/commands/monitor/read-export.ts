import { open } from 'node:fs/promises';
import { EXPORT_FORMAT, ExportRecord } from '@gotalt/contracts';
import { plainText } from '@gotalt/report/plain-text';
import { counted, figure } from '@gotalt/wording';
import { z } from 'zod';
import { CommandError, EXIT } from '../../exit';
import type { Rereadable } from '../../rereadable';

const OLDEST_FORMAT = 1;

/** Enough to hold an export's last line. */
const TAIL_BYTES = 1024;

const time = z.iso.datetime({ offset: true, error: 'Use an RFC 3339 time, such as 2027-01-31T09:00:00Z' });
const count = z.uint32().optional();
const accountSite = { account: z.string(), site: z.string() };

/** `fromJSON` makes something of any value, so what the scheduler acts on is checked first. */
const recordSchema = z
  .object({
    start: z.object({ format: z.uint32() }),
    site: z.object({ site: z.string(), notBefore: time, pausedUntil: time.optional(), throttlesInARow: count }),
    extraCheck: z.object({
      account: z.string().optional(),
      accountHash: z.string().optional(),
      site: z.string(),
      askedAt: time,
    }),
    watch: z.object({
      ...accountSite,
      record: z.object({
        addedAt: time,
        digestSince: time.optional(),
        digestAt: time.optional(),
        exclusions: z.array(z.string()).optional(),
      }),
    }),
    issue: z.object({
      ...accountSite,
      id: z.string(),
      record: z.object({
        finding: z.object({ rule: z.string() }),
        spans: z.array(z.object({ openedAt: time, closedAt: time.optional() })),
      }),
    }),
    removals: z.object({ ...accountSite, pageIds: z.array(z.string()).optional() }),
    page: z.object({
      account: z.string(),
      state: z.object({
        page: z.object({ url: z.string(), status: z.string(), nextCheckAt: time }),
        schemeAssumed: z.boolean().optional(),
        weeklyCheckAt: time,
        retriesUsed: count,
      }),
    }),
    end: z.object({ pages: count }),
  })
  .partial();

export function lineError(line: number, problem: string): CommandError {
  return new CommandError(EXIT.usage, `Line ${line}: ${plainText(problem)} Nothing was imported.`);
}

interface ReadRecord {
  line: number;
  record: ExportRecord;
  /** Of the file, read so far. */
  share: number;
}

/** An export's records, read as they are needed. It throws at the first sign that the file is not a whole export. */
export async function* readExport(source: Rereadable): AsyncGenerator<ReadRecord> {
  let [line, pages] = [0, 0];
  let last: ExportRecord | undefined;
  for await (const { text, share } of source.lines()) {
    line++;
    if (text.trim() === '') continue;
    if (!last) requireStart(text, line);
    const record = parseRecord(text, line);
    if (last && (last.end ?? record.start))
      throw lineError(line, 'A file holds one export, and nothing after its end.');
    if (record.page) pages++;
    if (record.end && record.end.pages !== pages) {
      const found = `but the file has ${figure(pages)}`;
      throw lineError(line, `The export should have ${counted(record.end.pages, 'page')}, ${found}.`);
    }
    yield { line, record: (last = record), share };
  }
  if (!last) throw new CommandError(EXIT.usage, 'The file is empty. Nothing was imported.');
  if (!last.end) throw lineError(line, 'The file ends here, before the export does: it was cut short.');
}

/** What the last line of a file says. A file that does not end as an export does has no pages. */
export async function pagesInExport(path: string): Promise<number> {
  const file = await open(path);
  try {
    const position = Math.max(0, (await file.stat()).size - TAIL_BYTES);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(TAIL_BYTES), { position });
    const lastLine = buffer.toString('utf8', 0, bytesRead).trim().split('\n').at(-1) ?? '';
    return recordSchema.safeParse(parseJson(lastLine)).data?.end?.pages ?? 0;
  } finally {
    await file.close();
  }
}

/** Before the schema is applied, since another format may have another shape. */
function requireStart(text: string, line: number): void {
  const format = z.object({ start: z.object({ format: z.number() }) }).safeParse(parseJson(text)).data?.start.format;
  if (format === undefined) {
    const first = `{"start":{"format":${EXPORT_FORMAT}}}`;
    throw lineError(line, `An export begins like ${first}, and has one JSON record on each line, in UTF-8.`);
  }
  if (format < OLDEST_FORMAT || format > EXPORT_FORMAT) {
    const known = `formats ${OLDEST_FORMAT} to ${EXPORT_FORMAT}`;
    throw lineError(line, `The export has format ${format}, and this release knows only ${known}.`);
  }
}

function parseRecord(text: string, line: number): ExportRecord {
  const json = parseJson(text);
  if (json === undefined) throw lineError(line, 'It is not JSON. The file may have been cut short.');
  const [issue] = recordSchema.safeParse(json).error?.issues ?? [];
  if (issue) throw lineError(line, `${issue.path.join('.') || 'The record'}: ${issue.message}.`);
  try {
    const record = ExportRecord.fromJSON(json);
    ExportRecord.encode(record).finish();
    return record;
  } catch {
    throw lineError(line, 'A number or a time in the record is not one.');
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
