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
