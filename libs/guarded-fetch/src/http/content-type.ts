import type { Headers } from './answer';

/** A comma inside quotes separates nothing. */
const MEMBER = /(?:"[^"]*"?|[^",]+)+/g;
const MEDIA_TYPE = /^\s*([\w.+-]{1,60}\/[\w.+-]{1,80})/;
const CHARSET = /;\s*charset="?([\w.:-]{1,40})/i;

/** The MIME Sniffing standard takes these to say nothing. */
const UNKNOWN = new Set(['unknown/unknown', 'application/unknown']);

export interface ContentType {
  /** In lower case. Empty if the answer gives none. */
  mediaType: string;
  charset?: string;
}

/** The Fetch standard's "extract a MIME type": the last valid one counts, and keeps a charset that was given for it. */
export function contentTypeOf(headers: Headers): ContentType {
  let found: ContentType = { mediaType: '' };
  for (const member of (headers['content-type'] ?? []).flatMap((value) => value.match(MEMBER) ?? [])) {
    const mediaType = MEDIA_TYPE.exec(member)?.[1]?.toLowerCase();
    if (mediaType === undefined) continue;
    const charset = CHARSET.exec(member)?.[1] ?? (mediaType === found.mediaType ? found.charset : undefined);
    found = { mediaType, charset };
  }
  return UNKNOWN.has(found.mediaType) ? { mediaType: '' } : found;
}

export function formatContentType({ mediaType, charset }: ContentType): string {
  return charset === undefined ? mediaType : `${mediaType}; charset=${charset}`;
}
