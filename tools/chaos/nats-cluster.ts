import { reservePort, startNats, type TestServer } from '@gotalt/testing';

const NODES = 3;

export async function startNatsCluster(): Promise<TestServer[]> {
  const routes = await Promise.all(Array.from({ length: NODES }, () => reservePort()));
  const addresses = routes.map(({ port }) => `127.0.0.1:${port}`);
  const everyRoute = addresses.map((address) => `"nats://${address}"`).join(', ');
  return Promise.all(
    addresses.map((address, index) =>
      startNats({
        config: `server_name: node-${index}\ncluster { name: chaos, listen: "${address}", routes: [${everyRoute}] }`,
      }),
    ),
  );
}
