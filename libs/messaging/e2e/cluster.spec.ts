import { QUEUE_NAMES, QUEUES } from '@gotalt/contracts';
import { reservePort, startNats, waitFor } from '@gotalt/testing';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { z } from 'zod';
import { CheckQueue, limitStreams, ourStreams, provisionStreams, queueStreams, recordStream } from '../src';
import { queueSettings } from '../src/settings';

const MIB = 1024 * 1024;
const settings = z
  .object(queueSettings)
  .parse({ GOTALT_STREAM_REPLICAS: 3, GOTALT_QUEUE_MAX_REQUESTS: 1, GOTALT_QUEUE_MAX_BYTES: MIB });
let nodes, nats, manager;

beforeAll(async () => {
  const routes = (await Promise.all([0, 1, 2].map(() => reservePort()))).map(({ port }) => `127.0.0.1:${port}`);
  const everyRoute = routes.map((route) => `"nats://${route}"`).join(', ');
  nodes = await Promise.all(
    routes.map((route, index) =>
      startNats({
        config: `server_name: node-${index}
          jetstream { max_file_store: 300M }
          cluster { name: test, listen: "${route}", routes: [${everyRoute}] }`,
      }),
    ),
  );
  nats = await connect({ servers: nodes[0].url });
  const streams = provisionStreams(nats, [
    ...QUEUE_NAMES.flatMap((queue) => queueStreams(queue, settings)),
    recordStream({ maxAgeMs: 60_000, maxBytes: MIB, replicas: 3 }),
  ]);
  await waitFor(() => streams.prepare().then(() => true), { timeoutMs: 90_000 });
  manager = await jetstreamManager(nats);
}, 120_000);
afterAll(async () => {
  await nats.close();
  await Promise.all(nodes.map((node) => node.stop()));
});

it('refuses a refused request again while the queue is full, and stores it once there is room', async () => {
  const queue = new CheckQueue(nats, 'public');
  await queue.submit({ requestId: 'first' });
  for (let time = 0; time < 2; time++) {
    await expect(queue.submit({ requestId: 'second' })).rejects.toMatchObject({ code: 'queue-full' });
  }
  await manager.streams.purge(QUEUES.public.requestStream);
  await queue.submit({ requestId: 'second' });
  expect((await queue.state()).depth).toBe(1);
});

it("fits the streams' limits into the nodes' stores", async () => {
  await limitStreams(manager, settings);
  const limits = (await ourStreams(manager)).map(({ config }) => config.max_bytes);
  expect(Math.min(...limits)).toBeGreaterThan(0);
  expect(limits.reduce((sum, bytes) => sum + bytes)).toBeLessThan(300_000_000);
}, 60_000);
