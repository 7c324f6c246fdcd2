// A browser draws as much of a JPEG, PNG or GIF as there is. One that lacks only its last bytes looks whole to visitors.
import { constants, createInflate } from 'node:zlib';

const PNG_SIGNATURE_BYTES = 8;
/** A chunk's length and type stand before its data, and its checksum after. */
const [CHUNK_HEAD_BYTES, CHUNK_BYTES] = [8, 12];
/** By a PNG's colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

/** What the decoders put where data is missing, as RGBA: grey in a JPEG, and nothing in a GIF. */
const FILLERS = [0x808080ff, 0];

/** The part of a JPEG's or GIF's pixels, from 0 to 1, that come before its data ends. */
export function shareDrawn(rgba: Buffer): number {
  const last = rgba.readUInt32BE(rgba.length - 4);
  let end = rgba.length;
  while (FILLERS.includes(last) && end > 0 && rgba.readUInt32BE(end - 4) === last) end -= 4;
  return end / rgba.length;
}

/** The same of a PNG, whose decoder fills the gap with earlier rows. It is told by how much data unpacks. */
export async function shareOfPng(png: Buffer): Promise<number> {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const bitsPerPixel = png.readUInt8(24) * (CHANNELS[png.readUInt8(25)] ?? 0);
  const needed = height * (1 + Math.ceil((width * bitsPerPixel) / 8));

  const inflate = createInflate({ finishFlush: constants.Z_SYNC_FLUSH });
  let unpacked = 0;
  await new Promise((resolve) => {
    inflate.on('data', (data: Buffer) => {
      unpacked += data.length;
      if (unpacked >= needed) inflate.destroy();
    });
    inflate.on('error', resolve).on('close', resolve).end(pixelData(png));
  });
  return Math.min(unpacked / needed, 1);
}

function pixelData(png: Buffer): Buffer {
  const chunks: Buffer[] = [];
  for (let at = PNG_SIGNATURE_BYTES; at + CHUNK_HEAD_BYTES <= png.length; at += CHUNK_BYTES + png.readUInt32BE(at)) {
    const start = at + CHUNK_HEAD_BYTES;
    if (png.toString('latin1', at + 4, start) === 'IDAT')
      chunks.push(png.subarray(start, start + png.readUInt32BE(at)));
  }
  return Buffer.concat(chunks);
}
