/**
 * The site that an address belongs to: its host name in lower case and punycode, without a trailing dot or a
 * leading `www.`. Scope, pacing and pauses go by site; scheme and port do not matter.
 */
export function siteOf(address: URL | string): string {
  const { hostname } = typeof address === 'string' ? new URL(address) : address;
  return hostname.replace(/\.$/, '').replace(/^www\.(?=.)/, '');
}

/**
 * A site as one token of a NATS subject or a Redis key. Host names can hold `*`, `{` and other characters that
 * mean something there, so all but letters, digits and `-` are escaped. No two sites share a token.
 */
export function siteToken(site: string): string {
  return site.replace(/[^a-z0-9-]/g, (character) =>
    character === '.' ? '_' : `=${character.charCodeAt(0).toString(16)}=`,
  );
}
