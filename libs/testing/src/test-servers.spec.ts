import { jetstream, jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { Redis } from 'ioredis';
import { startNats, startRedis } from './test-servers';

it('brings NATS back from kill -9 on the same port with its streams', async () => {
  const server = await startNats({ config: 'max_payload: 2048' });
  const before = await connect({ servers: server.url });
  expect(before.info.max_payload).toBe(2048);
  await (await jetstreamManager(before)).streams.add({ name: 'KEPT', subjects: ['kept'] });
  await jetstream(before).publish('kept', 'yes');
  await before.close();

  await server.kill();
  await server.restart();

  const after = await connect({ servers: server.url });
  expect((await (await jetstreamManager(after)).streams.info('KEPT')).state.messages).toBe(1);
  await after.close();
  await server.stop();
  expect(() => process.kill(server.pid, 0)).toThrow('ESRCH');
});

it('brings Redis back from kill -9 on the same port with its keys', async () => {
  const server = await startRedis();
  const before = new Redis(server.url);
  await before.set('kept', 'yes');
  before.disconnect();

  await server.kill();
  await server.restart();

  const after = new Redis(server.url);
  expect(await after.get('kept')).toBe('yes');
  expect(await after.config('GET', 'maxmemory-policy')).toContain('noeviction');
  after.disconnect();
  await server.stop();
});

it('quotes a server that will not start', async () => {
  await expect(startRedis({ args: ['--no-such-option', '1'] })).rejects.toThrow(/before it was ready.*no-such-option/s);
});
