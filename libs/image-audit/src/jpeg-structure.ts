// A photograph's findings need only its size and two facts of its pixels: that they are all there, and that they differ.
// A JPEG's structure (ITU-T T.81, annex B) shows these at a hundredth of the cost of decoding it, and with no native code.
import type { Header } from './jobs';

const MARKER = 0xff;
const [START_OF_IMAGE, START_OF_SCAN, END_OF_IMAGE] = [0xd8, 0xda, 0xd9];
const [HUFFMAN_TABLES, QUANTISATION_TABLES, RESTART_INTERVAL, EXIF] = [0xc4, 0xdb, 0xdd, 0xe1];
/** Baseline, extended and progressive. */
const FRAMES = [0xc0, 0xc1, 0xc2];

/** In one colour, the four components of an 8 × 8 block take six bits each at most. */
const MOST_BYTES_OF_A_PLAIN_BLOCK = 3;

/** Bounds the time for which the event loop is kept. A photograph of 5 MB has about 20,000. */
const MAX_MARKER_BYTES = 50_000;

/** Exif's entry for the orientation, up to its value, in either byte order. */
const ORIENTATION = ['011200030000000100', '1201030001000000'].map((hex) => Buffer.from(hex, 'hex'));

interface Segment {
  code: number;
  content: Buffer;
  /** The size of the scan that follows it. */
  codedBytes: number;
}

/** The header of a JPEG that is whole and has more than one colour. Undefined says nothing: only decoding can tell. */
export function wholePhotograph(bytes: Buffer): Header | undefined {
  const segments = segmentsOf(bytes) ?? [];
  const firstScan = segments.findIndex(({ code }) => code === START_OF_SCAN);
  const [frame, second] = segments.filter(({ code }) => FRAMES.includes(code));
  const hasTables = segments.some(({ code }) => code === QUANTISATION_TABLES);
  if (!frame || second || !hasTables || !segments.every((segment, at) => isWellFormed(segment, at < firstScan)))
    return undefined;

  const sides = [frame.content.readUInt16BE(3), frame.content.readUInt16BE(1)];
  const [width = 0, height = 0] = segments.some(isTurned) ? sides.reverse() : sides;
  const blocks = Math.ceil(width / 8) * Math.ceil(height / 8);
  const coded = segments.reduce((sum, { codedBytes }) => sum + codedBytes, 0);
  const hasDetail = blocks > 0 && coded > MOST_BYTES_OF_A_PLAIN_BLOCK * blocks + 64;
  return hasDetail ? { format: 'jpeg', width, height, animated: false } : undefined;
}

/** Undefined unless they lead from the start of the file to its end marker. */
function segmentsOf(data: Buffer): Segment[] | undefined {
  if (data[0] !== MARKER || data[1] !== START_OF_IMAGE) return undefined;
  const segments: Segment[] = [];
  let markersLeft = MAX_MARKER_BYTES;
  for (let at = 2; data[at] === MARKER && markersLeft-- > 0;) {
    const code = data[at + 1] ?? 0;
    if (code === END_OF_IMAGE) return segments;
    const end = at + 4 > data.length ? Infinity : at + 2 + data.readUInt16BE(at + 2);
    const segment = { code, content: data.subarray(at + 4, end), codedBytes: 0 };
    segments.push(segment);
    at = end;
    if (code !== START_OF_SCAN) continue;

    // Within a scan, the marker byte is followed by 0 or by a restart.
    for (at = data.indexOf(MARKER, at); at >= 0 && markersLeft-- > 0; at = data.indexOf(MARKER, at + 2)) {
      const next = data[at + 1] ?? MARKER;
      if (next >= 0xd0 && next <= 0xd7) segment.codedBytes -= 2;
      else if (next !== 0) break;
    }
    segment.codedBytes += at - end;
  }
  return undefined;
}

function isWellFormed({ code, content }: Segment, isBeforeScans: boolean): boolean {
  if (code === START_OF_SCAN) {
    const [first = 0, last = 0, bits = 0] = content.subarray(-3);
    const [high, low] = [bits >> 4, bits & 0xf];
    const coversCoefficients = first <= last && last < 64 && (first > 0 || last === 0 || last === 63);
    return (
      content.length === 4 + 2 * (content[0] ?? 0) && coversCoefficients && low < 14 && [0, low + 1].includes(high)
    );
  }
  if (code === HUFFMAN_TABLES) {
    let at = 0;
    while (at < content.length) at += 17 + content.subarray(at + 1, at + 17).reduce((sum, count) => sum + count, 0);
    return at === content.length;
  }
  if (!isBeforeScans) return false;
  if (code === QUANTISATION_TABLES) return content.length % 65 === 0;
  // Grey or colour, at eight bits. The rest is metadata or a comment.
  if (FRAMES.includes(code)) return content[0] === 8 && [9, 15].includes(content.length);
  return code === RESTART_INTERVAL || code >= 0xe0;
}

/** Whether it says to show the image on its side. */
function isTurned({ code, content }: Segment): boolean {
  const orientations = code === EXIF ? ORIENTATION.map((entry) => [content.indexOf(entry), entry.length] as const) : [];
  return orientations.some(([at, length]) => at >= 0 && (content[at + length] ?? 0) > 4);
}
