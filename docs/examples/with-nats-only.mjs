// Checks a page with nothing but a NATS client, as any language can: node with-nats-only.mjs URL
// GOTALT_NATS_URL says where NATS is.
import { randomUUID } from 'node:crypto';
import { connect } from '@nats-io/transport-node';

const nats = await connect({ servers: process.env.GOTALT_NATS_URL });
try {
  const requestId = randomUUID();
  // Subscribe first, so that a quick result is not missed. It is also stored, for a caller that was away.
  const results = nats.subscribe(`gotalt.v1.check.result.${requestId}`, { max: 1, timeout: 120_000 });

  const request = { requestId, kind: 'CHECK_KIND_FREE_SCAN', url: process.argv[2] };
  const reply = await nats.request('gotalt.v1.check.request', JSON.stringify(request), { timeout: 5000 });
  // The reply is JetStream's acknowledgement, not the result.
  // Only one with a sequence number above 0 means that the request was stored.
  const { error, seq } = JSON.parse(reply.string());
  if (error || !seq) throw new Error(`The request was not accepted: ${error?.description ?? 'it was not stored'}`);

  for await (const message of results) console.log(message.string());
} finally {
  await nats.close();
}
