import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';

/** The HTML standard looks at 1,024 bytes only, but browsers also heed a meta tag that they meet later. */
const SNIFFED_BYTES = 64 * 1024;

/**
 * Decodes a page as browsers do: by its byte order mark, its Content-Type, its meta tag or its XML declaration, and
 * otherwise as UTF-8.
 */
export function decodeHtml(bytes: Uint8Array, contentType?: string): string {
  return legacyHookDecode(bytes, encodingOf(bytes, contentType));
}

export function encodingOf(bytes: Uint8Array, contentType: string | undefined): string {
  const transportLayerEncodingLabel = /;\s*charset="?([^";]+)/i.exec(contentType ?? '')?.[1];
  return sniffEncoding(bytes, {
    transportLayerEncodingLabel,
    defaultEncoding: 'UTF-8',
    maxPrescanBytes: SNIFFED_BYTES,
  });
}

export function isXhtml(contentType: string): boolean {
  return /^\s*application\/xhtml\+xml\s*(;|$)/i.test(contentType);
}
