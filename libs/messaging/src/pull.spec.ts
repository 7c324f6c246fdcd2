import { Watchdog } from '@gotalt/flow-control';
import { startNats, waitFor } from '@gotalt/testing';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { pull } from '.';

it('never asks for more at once than NATS will buffer for a busy reader', async () => {
  const server = await startNats();
  const nats = await connect({ servers: server.url });
  const stop = new AbortController();
  try {
    const manager = await jetstreamManager(nats);
    await manager.streams.add({ name: 'WORK', subjects: ['work'] });
    for (let count = 0; count < 200; count++) await manager.jetstream().publish('work', '');
    const batches = [];
    nats.subscribe('$JS.API.CONSUMER.MSG.NEXT.>', { callback: (_, message) => batches.push(message.json().batch) });
    let handled = 0;
    const pulling = pull(nats, {
      stream: 'WORK',
      durable: 'worker',
      room: async () => 1000,
      handle: async () => void handled++,
      onError: () => undefined,
      stopping: stop.signal,
      watchdog: new Watchdog(),
    });
    await waitFor(() => handled === 200);
    stop.abort();
    await pulling;

    const defaultMaxPending = 64 * 1024 * 1024;
    expect(batches).not.toEqual([]);
    expect(Math.max(...batches) * nats.info.max_payload).toBeLessThan(defaultMaxPending);
  } finally {
    stop.abort();
    await nats.close();
    await server.stop();
  }
});
