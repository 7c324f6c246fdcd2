// Checks a page with the typed client: node with-the-client.mjs URL
// GOTALT_NATS_URL says where NATS is.
import { createClient } from 'gotaltbot/client';

const client = createClient();
try {
  const result = await client.check({ kind: 'CHECK_KIND_FREE_SCAN', url: process.argv[2] ?? '' });
  console.log(result.status, result.reason);
  for (const { url, findings } of result.pages) console.log(url, JSON.stringify(findings.map(({ rule }) => rule)));
} finally {
  await client.close();
}
