/** Formats that some browser shows and sharp does not decode, by how their files start (read as Latin-1). */
const UNDECODED: [format: string, starts: string[]][] = [
  ['ico', ['\0\0\x01\0', '\0\0\x02\0']],
  ['jxl', ['\xff\x0a', '\0\0\0\x0cJXL ']],
  ['jp2', ['\0\0\0\x0cjP  ']],
];

function headOf(bytes: Buffer): string {
  return bytes.toString('latin1', 0, 512);
}

export function undecodedFormat(bytes: Buffer): string | undefined {
  const head = headOf(bytes);
  // Prose can start with "BM" too, but it does not go on with the small number that is a header's size.
  if (head.startsWith('BM') && head.startsWith('\0\0\0', 15)) return 'bmp';
  return UNDECODED.find(([, starts]) => starts.some((start) => head.startsWith(start)))?.[0];
}

/** Browsers draw an SVG in UTF-16, and one whose tags have a namespace prefix. sharp takes neither for an image. */
export function isUnusualSvg(bytes: Buffer): boolean {
  const head = headOf(bytes);
  return head.includes('<\0s\0v\0g') || /<\w+:svg\s/.test(head);
}

export function looksLikeHtml(bytes: Buffer): boolean {
  return (
    !/^\s*<(?:\?xml[^>]*>\s*<)?svg\s/.test(headOf(bytes)) &&
    /<(!doctype html|html|head|body|title|meta|script|h1)[\s>]/i.test(headOf(bytes))
  );
}
