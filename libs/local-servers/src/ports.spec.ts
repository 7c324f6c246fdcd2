import { once } from 'node:events';
import { createServer } from 'node:net';
import { reservePort } from './ports';

it('does not give out a port that is reserved, though nothing listens on it', async () => {
  const first = await reservePort();
  const second = await reservePort(first.port);
  expect(second.port).not.toBe(first.port);
  first.release();
  second.release();
});

it('passes over a preferred port that another program listens on', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const reserved = await reservePort(other.address().port);
  expect(reserved.port).not.toBe(other.address().port);
  reserved.release();
  other.close();
});
