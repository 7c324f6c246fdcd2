import { PROMISES } from '@gotalt/crawl-policy';
import type { VNode } from 'preact';

export const ADDRESSES_PATH = '/bot/addresses.json';

/** How a site can tell our requests from an impostor's. Each is absent unless the operator has set it up. */
export interface Proofs {
  directory?: URL;
  addresses?: string[];
}

export function Signatures({ directory }: { directory: URL }): VNode {
  return (
    <>
      <h3 id="signatures">Check its signature</h3>
      <p>
        Anyone can send that user agent, so {PROMISES.token} also signs each request with Web Bot Auth (HTTP Message
        Signatures, RFC 9421). The <code>Signature-Agent</code> header names <code>{directory.origin}</code>, and the
        signature must verify with a key from <a href={directory.href}>our key directory</a>. Some CDNs can check this
        for you. The keys change from time to time, so do not keep a copy for good.
      </p>
    </>
  );
}

export function Addresses({ addresses }: { addresses: string[] }): VNode {
  return (
    <>
      <h3 id="addresses">Check its address</h3>
      <p>
        Its requests come from these addresses, which are also <a href={ADDRESSES_PATH}>listed as JSON</a>:
      </p>
      <pre>{addresses.join('\n')}</pre>
    </>
  );
}
