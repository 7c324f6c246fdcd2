const FORMAT_VERSION = 1;

/** A message's JSON, with the version of its format. */
export function encodeStored(json: unknown): string {
  return JSON.stringify({ formatVersion: FORMAT_VERSION, ...(json as object) });
}

/** Undefined if it is in a format that this release does not know. */
export function decodeStored<T>(message: { json(): unknown }, type: { fromJSON(json: unknown): T }): T | undefined {
  try {
    const json = message.json() as { formatVersion?: unknown };
    return json.formatVersion === FORMAT_VERSION ? type.fromJSON(json) : undefined;
  } catch {
    return undefined;
  }
}
