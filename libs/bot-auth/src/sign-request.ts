import { MINUTE_MS } from '@gotalt/crawl-policy';
import { signatureHeadersSync } from 'web-bot-auth';
import type { SigningIdentity } from './signing-identity';
import { validFor } from './validity';

/** Whoever sees a request can replay its signature to the same host for this long. Cloudflare suggests a minute. */
const LIFETIME_MS = MINUTE_MS;

const LABEL = 'sig1';

/** The working group's draft makes Signature-Agent a dictionary. Cloudflare refuses `key`, and wants a string. */
const AGENT_FORMS = {
  cloudflare: { prefix: '', component: 'signature-agent' },
  ietf: { prefix: `${LABEL}=`, component: { name: 'signature-agent', parameters: new Map([['key', LABEL]]) } },
};

/** Returns the function that gives one request's Web Bot Auth headers, by the key that is first at that moment. */
export function requestSigner(identity: SigningIdentity): (url: URL) => Record<string, string> {
  const { prefix, component } = AGENT_FORMS[identity.profile];
  const agent = `"${identity.agent}"`;
  // The library does not pick a member out of a dictionary, so in both forms it is given the value to be signed.
  const headers = { 'signature-agent': agent };
  return (url) => ({
    'Signature-Agent': prefix + agent,
    ...signatureHeadersSync({ method: 'GET', url: url.origin, headers }, identity.keys[0], {
      ...validFor(LIFETIME_MS),
      key: LABEL,
      components: ['@authority', component],
    }),
  });
}
