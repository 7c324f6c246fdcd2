// A photograph's findings need only two facts of its pixels: that they are all there, and that they differ. A JPEG's
// structure (ITU-T T.81, annex B) shows both, at a hundredth of the cost of decoding it.
import type { Header } from './jobs';

const MARKER = 0xff;
const [START_OF_SCAN, END_OF_IMAGE, HUFFMAN_TABLES] = [0xda, 0xd9, 0xc4];
/** Baseline, extended and progressive. */
const FRAMES = [0xc0, 0xc1, 0xc2];

/** In one colour, the four components of an 8 × 8 block take six bits each at most. */
const MOST_BYTES_OF_A_PLAIN_BLOCK = 3;

const isRestart = (code: number): boolean => code >= 0xd0 && code <= 0xd7;
/** Quantisation tables, a restart interval, metadata or a comment. */
const isPreamble = (code: number): boolean => code === 0xdb || code === 0xdd || code >= 0xe0;

/** True if the JPEG is whole and has more than one colour. False says nothing: only decoding can tell. */
export function isWholePhotograph(bytes: Uint8Array, { width, height }: Header): boolean {
  const blocks = Math.ceil(width / 8) * Math.ceil(height / 8);
  const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return codedBytes(data) > MOST_BYTES_OF_A_PLAIN_BLOCK * blocks + 64;
}

/** The size of its scans, or 0 unless well-formed segments lead from its start to its end marker. */
function codedBytes(data: Buffer): number {
  let coded = 0;
  for (let at = 2; at + 2 <= data.length && data[at] === MARKER;) {
    const code = data[at + 1] ?? 0;
    if (code === END_OF_IMAGE) return coded;
    const end = at + 4 > data.length ? Infinity : at + 2 + data.readUInt16BE(at + 2);
    if (end > data.length || !isWellFormed(code, data.subarray(at + 4, end), coded === 0)) return 0;
    at = end;
    if (code !== START_OF_SCAN) continue;

    // Within a scan, the marker byte is followed by 0 or by a restart.
    const start = at;
    for (at = data.indexOf(MARKER, at); at >= 0; at = data.indexOf(MARKER, at + 2)) {
      const next = data[at + 1] ?? MARKER;
      if (isRestart(next)) coded -= 2;
      else if (next !== 0) break;
    }
    if (at < 0) return 0;
    coded += at - start;
  }
  return 0;
}

/** The decoder has read all that comes before the first scan, for the header. */
function isWellFormed(code: number, segment: Buffer, isBeforeScans: boolean): boolean {
  if (code === START_OF_SCAN) {
    const [first = 0, last = 0, bits = 0] = segment.subarray(-3);
    const [high, low] = [bits >> 4, bits & 0xf];
    const coversCoefficients = first <= last && last < 64 && (first > 0 || last === 0 || last === 63);
    return (
      segment.length === 4 + 2 * (segment[0] ?? 0) && coversCoefficients && low < 14 && [0, low + 1].includes(high)
    );
  }
  if (code !== HUFFMAN_TABLES) return isBeforeScans && (FRAMES.includes(code) || isPreamble(code));
  let at = 0;
  while (at < segment.length) at += 17 + segment.subarray(at + 1, at + 17).reduce((sum, count) => sum + count, 0);
  return at === segment.length;
}
