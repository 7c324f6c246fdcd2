import { constants, deflateRawSync, gunzipSync, gzipSync } from 'node:zlib';
import { ByteQueue, gunzip } from './index';

const text = Array.from({ length: 3000 }, (_, n) => n).join(' ');
const gzipped = gzipSync(text);
const everyHeaderField = Buffer.concat([
  Buffer.from([0x1f, 0x8b, 8, 2 | 4 | 8 | 16, 0, 0, 0, 0, 0, 3, 2, 0, 0, 0]),
  Buffer.from(`page.html\0${'a long comment'.repeat(500)}\0cs`),
  deflateRawSync(text),
]);

async function read(bytes, pieceSize, errorAtEnd) {
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += pieceSize) yield bytes.subarray(at, at + pieceSize);
    if (errorAtEnd) throw errorAtEnd;
  }
  let unpacked = '';
  try {
    for await (const piece of gunzip(new ByteQueue(pieces()))) {
      unpacked += piece;
      await new Promise(setImmediate);
    }
    return { unpacked };
  } catch (error) {
    return { unpacked, problem: error.problem ?? error };
  }
}

describe.each([7, 1_000_000])('in pieces of %d bytes', (pieceSize) => {
  it.each([
    ['one member', gzipped],
    ['three members', Buffer.concat([gzipSync(text.slice(0, 99)), gzipSync(''), gzipSync(text.slice(99))])],
    ['a comment after the stream', Buffer.concat([gzipped, Buffer.from('\n<!-- cached -->')])],
    ['no trailer', gzipped.subarray(0, -8)],
    ['a wrong trailer', Buffer.concat([gzipped.subarray(0, -8), Buffer.alloc(8)])],
    ['every header field', everyHeaderField],
  ])('reads gzip with %s', async (_, bytes) => {
    expect(await read(bytes, pieceSize)).toEqual({ unpacked: text });
  });

  it.each([5, 500])('gives all that is in the first %d bytes, and then says that they were cut', async (length) => {
    const start = gzipped.subarray(0, length);
    const unpacked = String(gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }));
    expect(await read(start, pieceSize)).toEqual({ unpacked, problem: 'was cut short' });
  });

  it('tells damage from an error of the source', async () => {
    const damaged = Buffer.concat([gzipped.subarray(0, 10), Buffer.alloc(50, 0xff)]);
    expect(await read(damaged, pieceSize)).toMatchObject({ problem: 'is damaged' });
    const reset = new Error('reset');
    expect((await read(gzipped.subarray(0, 500), pieceSize, reset)).problem).toBe(reset);
  });
});

it('gives up on a file of countless empty members', async () => {
  const file = Buffer.concat(Array(10_001).fill(gzipSync('')));
  expect(await read(file, 65_536)).toEqual({ unpacked: '', problem: 'is in too many parts' });
});
