import { shorten } from './shorten';

export function isDataAddress(url: string): boolean {
  return /^data:/i.test(url);
}

/** Undefined if the address is malformed. For this scheme fetch only decodes, exactly as a browser does. */
export async function decodeDataAddress(url: string): Promise<Buffer | undefined> {
  if (!isDataAddress(url)) return undefined;
  try {
    return Buffer.from(await (await fetch(url)).arrayBuffer());
  } catch {
    return undefined;
  }
}

/** The address as a result shows it. A data: address would be the whole image again. */
export function shownAddress(url: string): string {
  // Copied, because a slice of a string keeps the whole of it in memory.
  return isDataAddress(url) ? Buffer.from(shorten(url.slice(0, 200), 64)).toString() : url;
}
