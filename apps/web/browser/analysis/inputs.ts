/** What a box holds. */
export interface Source {
  text: string;
  /** The file as it was opened or fetched, until it is edited. Its encoding and line ends matter to crawlers. */
  bytes?: Uint8Array;
  /** The site that it was fetched from. */
  origin?: string | undefined;
}

export type Content = Uint8Array | string;

export interface Inputs {
  file: Content;
  fileOrigin: string | undefined;
  proposed: Content;
  addresses: Content;
  /** For a table with several columns of addresses. */
  column: string;
  crawler: string;
}

export function contentOf({ bytes, text }: Source): Content {
  return bytes ?? text;
}
