import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';

/** Decodes a page as browsers do: by its byte order mark, its Content-Type or its meta tag, and otherwise as UTF-8. */
export function decodeHtml(bytes: Uint8Array, contentType?: string): string {
  const transportLayerEncodingLabel = /;\s*charset="?([^";]+)/i.exec(contentType ?? '')?.[1];
  return legacyHookDecode(bytes, sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' }));
}
