import { reservePort } from '@gotalt/local-servers';
import { startNats, type TestServer } from './test-servers';

const NODES = 3;

/** Three throw-away nodes. JetStream answers a few seconds later, once they have chosen a leader. */
export async function startNatsCluster(): Promise<TestServer[]> {
  const routes = await Promise.all(Array.from({ length: NODES }, () => reservePort()));
  const addresses = routes.map(({ port }) => `127.0.0.1:${port}`);
  const everyRoute = addresses.map((address) => `"nats://${address}"`).join(', ');
  return Promise.all(
    addresses.map((address, index) =>
      startNats({
        config: `server_name: node-${index}\ncluster { name: test, listen: "${address}", routes: [${everyRoute}] }`,
      }),
    ),
  );
}
