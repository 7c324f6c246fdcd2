// Prints each site's weekly digest, where a real consumer would send an e-mail: node weekly-digest.mjs
// GOTALT_NATS_URL says where NATS is. After a restart it goes on from where it stopped.
import { createClient } from 'gotaltbot/client';
import { renderTextDigest } from 'gotaltbot/report';

const client = createClient();
const stopping = new AbortController();
process.once('SIGINT', () => stopping.abort()).once('SIGTERM', () => stopping.abort());

await client.consumeEvents({ name: 'mailer', kinds: ['siteDigest'], signal: stopping.signal }, (event) => {
  // An event can come twice, so give its id to the mail service as an idempotency key.
  const { eventId, siteDigest } = event;
  if (siteDigest) console.log(eventId, JSON.stringify(siteDigest.account), `\n${renderTextDigest(siteDigest)}\n`);
});
await client.close();
