import { startNats } from '@gotalt/testing';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { searchAndErase } from '.';

let server, nats;
beforeAll(async () => {
  server = await startNats();
  nats = await connect({ servers: server.url });
});
afterAll(async () => {
  await nats.close();
  await server.stop();
});

it('gets through a stream even if each search is out of time, and erases only what holds the text', async () => {
  const manager = await jetstreamManager(nats);
  await manager.streams.add({ name: 'NOTES', subjects: ['note'] });
  const notes = ['of Söhne', 'of another', 'Söhne again', 'and Söhne', 'the last'];
  for (const note of notes) await manager.jetstream().publish('note', note);

  const search = { stream: 'NOTES', text: 'Söhne', signal: AbortSignal.abort() };
  let searched = { last: 0, more: true };
  while (searched.more) searched = await searchAndErase(nats, { ...search, after: searched.last });
  const left = await Promise.all(notes.map((_, at) => manager.streams.getMessage('NOTES', { seq: at + 1 })));
  expect(left.flatMap((message) => message?.string() ?? [])).toEqual(['of another', 'the last']);
});

it('has nothing to do in a stream that is not there', async () => {
  const search = { stream: 'NONE', text: 'Söhne', after: 0, signal: new AbortController().signal };
  expect(await searchAndErase(nats, search)).toEqual({ last: 0, more: false });
});
