import { Client, credentials, Server, ServerCredentials } from '@grpc/grpc-js';
import { waitFor } from '@gotalt/testing';
import { keepaliveOptions } from './grpc-keepalive';

const asIs = (bytes) => bytes;
const METHOD = { path: '/Slow/Ask', requestDeserialize: asIs, responseSerialize: asIs };
const PINGS = 3;

/** Starts a call, has its server send GOAWAY, and answers once several keepalive pings have been due. */
async function callThroughDrain(options) {
  const server = new Server();
  let answer;
  server.addService({ ask: METHOD }, { ask: (_call, done) => (answer = done) });
  const port = await new Promise((resolve) =>
    server.bindAsync('127.0.0.1:0', ServerCredentials.createInsecure(), (_error, bound) => resolve(bound)),
  );
  const client = new Client(`127.0.0.1:${port}`, credentials.createInsecure(), {
    ...options,
    'grpc.keepalive_time_ms': 20,
    'grpc.enable_http_proxy': 0,
  });
  let ending;
  client.makeUnaryRequest(METHOD.path, asIs, asIs, Buffer.alloc(0), (error) => (ending = error ? 'cut' : 'answered'));
  await waitFor(() => answer);

  const [session] = [...server.http2Servers.values()][0].sessions;
  server.tryShutdown(() => undefined);
  let heard = 0;
  session.on('remoteSettings', () => heard++);
  await waitFor(() => ending || heard >= PINGS);
  answer(null, Buffer.alloc(0));
  await waitFor(() => ending);
  client.close();
  server.forceShutdown();
  return ending;
}

// One test, because the patch cannot be undone.
it('keeps a call alive through a drain, which grpc-js alone does not', async () => {
  // If this line fails, grpc-js has been mended and the patch can go.
  expect(await callThroughDrain({})).toBe('cut');
  // If this one fails, an upgrade has moved what the patch takes hold of.
  expect(await callThroughDrain(keepaliveOptions())).toBe('answered');
});
