import { brotliCompressSync, constants, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';

/** Reads as a robots.txt, and is long enough to be cut in the middle of its compressed form. */
export const BODY = `User-agent: GotAltBot\n${Array.from({ length: 200 }, (_, n) => `Disallow: /${n * n}\n`).join('')}`;

// Answers are strings of Latin-1, a character for each byte.
const bytes = (buffer) => buffer.toString('latin1');
const OK = 'HTTP/1.1 200 OK';
const LENGTH = `Content-Length: ${BODY.length}`;
const CHUNKED = 'Transfer-Encoding: chunked';
const SIZE = BODY.length.toString(16);
const CHUNKS = `${SIZE}\r\n${BODY}\r\n0\r\n\r\n`;
const GZIP = bytes(gzipSync(BODY));
const ZLIB = bytes(deflateSync(BODY));
const BROTLI = bytes(brotliCompressSync(BODY));

const answer = (lines, body = BODY) => `${[OK, ...lines].join('\r\n')}\r\n\r\n${body}`;
const status = (line) => `${line}\r\n${LENGTH}\r\n\r\n${BODY}`;
const withHeader = (line) => answer([line, LENGTH]);
const chunked = (chunks) => answer([CHUNKED], chunks);
const encoded = (coding, body) => answer([`Content-Encoding: ${coding}`, `Content-Length: ${body.length}`], body);

/** Chromium reads BODY from these, and the connection may carry another request. */
export const REGULAR = {
  'a plain answer': answer([LENGTH]),
  'no reason phrase': status('HTTP/1.1 200'),
  'bytes above 127 in a header': withHeader('X-Name: caf\xe9'),
  'a header of 200 KB': withHeader(`X-Long: ${'a'.repeat(200_000)}`),
  '3,000 headers': answer([...Array(3000).fill('X-A: b'), LENGTH]),
  'an unrequested 100 and 103': `HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 103 Hints\r\nLink: </a>\r\n\r\n${answer([LENGTH])}`,
  'an offer to upgrade': answer(['Upgrade: h2', 'Connection: Upgrade', LENGTH]),
  'chunk extensions and a trailer': chunked(`00${SIZE};a="b c";d\r\n${BODY}\r\n0;e\r\nX-Sum: 1\r\n\r\n`),
  'gzip without its trailer': encoded('gzip', GZIP.slice(0, -8)),
  'gzip with a wrong trailer': encoded('gzip', `${GZIP.slice(0, -8)}12345678`),
  'gzip with junk after it': encoded('X-GZIP', `${GZIP}<!-- cached -->`),
  'gzip twice': encoded('gzip\r\nContent-Encoding: gzip', bytes(gzipSync(gzipSync(BODY)))),
  deflate: encoded('deflate', ZLIB),
  'deflate without its zlib header': encoded('deflate', bytes(deflateRawSync(BODY))),
  'deflate without its checksum': encoded('deflate', ZLIB.slice(0, -4)),
  'deflate with junk after it': encoded('deflate', `${ZLIB}junk`),
  'brotli with junk after it': encoded('br', `${BROTLI}junk`),
  'a charset named as the encoding': encoded('UTF-8', BODY),
};

/** Chromium reads BODY from these too, but the connection must not be used again. */
export const IRREGULAR = {
  'the byte 0x01 in a cookie': withHeader('Set-Cookie: a=\x01'),
  'other control bytes in a header': withHeader('X-A: \x7f\x1b\x0b\x0c\x08'),
  'lines that end in LF': `${OK}\n${LENGTH}\n\n${BODY}`,
  'one line that ends in LF': answer([`X-A: b\n${LENGTH}`]),
  'a line that ends in CR': answer([`X-A: b\r${CHUNKED}`], CHUNKS),
  'a status line that ends in CR': `${OK}\r${CHUNKED}\r\n\r\n${CHUNKS}`,
  'lines that end in CR CR LF': `${OK}\r\r\n${LENGTH}\r\r\n\r\n${BODY}`,
  'a folded header': answer(['Transfer-Encoding:', '\t chunked'], CHUNKS),
  'a line of spaces': answer(['X-A: b', ' '.repeat(100_000), LENGTH]),
  'space before the first header': withHeader(' X-A: b'),
  'space after a name': answer(['X-Frame-Options : deny', 'Transfer-Encoding\t: chunked'], CHUNKS),
  'space inside a name': withHeader('X Frame Options: deny'),
  'odd bytes in a name': withHeader('X-(caf\xe9)\x01: b'),
  'an empty name': withHeader(': b'),
  'a line without a colon': withHeader('Warning from PHP'),
  'a second status line': withHeader(OK),
  'the same Content-Length twice': withHeader(LENGTH),
  'the same Content-Length twice in a line': answer([`${LENGTH}, ${BODY.length}`]),
  'Content-Length beside chunked': answer(['Content-Length: 5', CHUNKED], CHUNKS),
  'two lengths beside chunked': answer([CHUNKED, 'Content-Length: 5', 'Content-Length: 6'], CHUNKS),
  'chunked twice': answer([CHUNKED, CHUNKED], CHUNKS),
  'chunked in a list': answer(['Transfer-Encoding: Chunked, identity'], CHUNKS),
  'space after a chunk size': chunked(`${SIZE.toUpperCase()}  \r\n${BODY}\r\n0 \r\n\r\n`),
  'chunks with LF alone': chunked(`${SIZE}\n${BODY}\n0\n\n`),
  'a line end after the body': answer([LENGTH], `${BODY}\r\n`),
  'junk after the body': answer([LENGTH], `${BODY}<!-- 0.2 s -->`),
  'junk after the last chunk': chunked(`${CHUNKS}junk`),
  'a line end before the status line': status(`\r\n${OK}`),
  'a byte order mark before the status line': status(`\xef\xbb\xbf${OK}`),
  'a short line before the status line': status(`0\r\n${OK}`),
  'a status line in lower case': status('http/1.1 200 ok'),
  'more spaces in the status line': status('HTTP/1.1   200   OK '),
  'no space after the code': status('HTTP/1.1 200OK'),
  'a control byte in the reason phrase': status('HTTP/1.1 200 O\x01K'),
  'no code': status('HTTP/1.1 OK'),
  'no version': status('HTTP 200 OK'),
  'version 2': status('HTTP/2 200'),
  'version 2.0 with chunks': `HTTP/2.0 200 OK\r\n${CHUNKED}\r\n\r\n${CHUNKS}`,
  'version 1.0': status('HTTP/1.0 200 OK'),
  'Connection: close': withHeader('Connection: close'),
};

/** Chromium reads BODY from these once the connection has closed. */
export const ENDED_BY_CLOSING = {
  'no headers': answer([]),
  'a Content-Length that is no number': answer(['Content-Length: abc']),
  'an empty Content-Length': answer(['Content-Length:']),
  'a negative Content-Length': answer(['Content-Length: -1']),
  'a Content-Length with a sign': answer(['Content-Length: +5']),
  'a Content-Length past 64 bits': answer([`Content-Length: ${'9'.repeat(30)}`]),
  'a Content-Length from before compression': answer(['Content-Encoding: gzip', LENGTH], GZIP),
  'an unknown Transfer-Encoding': answer(['Transfer-Encoding: none']),
  'chunked in version 1.0, which has no chunks': `HTTP/1.0 200 OK\r\n${CHUNKED}\r\n\r\n${BODY}`,
};

/** We read BODY from these, where Chromium fails or reads something else. */
export const BEYOND_CHROMIUM = {
  'gzip in two members': encoded('gzip', bytes(gzipSync(BODY.slice(0, 9))) + bytes(gzipSync(BODY.slice(9)))),
  'plain text labelled gzip': encoded('gzip', BODY),
  'plain text labelled deflate': encoded('deflate', BODY),
  'gzip labelled deflate': encoded('deflate', GZIP),
  'deflate labelled gzip': encoded('gzip', ZLIB),
  'gzip as a Transfer-Encoding': answer(['Transfer-Encoding: gzip'], GZIP),
  'a NUL in a header': withHeader('X-A: \0'),
  'no line end after the last chunk': chunked(CHUNKS.slice(0, -2)),
};

/** The compressed stream stops early, and Chromium reads as much of BODY as there is. */
export const UNFINISHED = {
  'gzip that is cut': encoded('gzip', GZIP.slice(0, 400)),
  'gzip that was flushed and never finished': encoded(
    'gzip',
    bytes(gzipSync(BODY, { finishFlush: constants.Z_SYNC_FLUSH })),
  ),
  'deflate that is cut': encoded('deflate', ZLIB.slice(0, 400)),
  'brotli that is cut': encoded('br', BROTLI.slice(0, -40)),
};

/** Chromium reads BODY from none of these, and our failure must name the part. */
export const UNREADABLE = {
  'two lengths that differ': [withHeader('Content-Length: 5'), /Content-Length has several values/],
  'two lengths in a line': [answer([`${LENGTH}, 5`]), /Content-Length has several values/],
  'a short body': [answer([LENGTH], BODY.slice(0, 40)), /as long as its Content-Length/],
  'no last chunk': [chunked(`${SIZE}\r\n${BODY}\r\n`), /before the last chunk/],
  'a chunk size that is no number': [chunked(`9\r\n${BODY.slice(0, 9)}\r\nxyz\r\n\r\n`), /size of a chunk/],
  'a negative chunk size': [chunked(`-5\r\n${BODY}`), /size of a chunk/],
  'a chunk size with 0x': [chunked(`0x${CHUNKS}`), /size of a chunk/],
  'chunked without chunks': [chunked(BODY), /size of a chunk/],
  'a chunk longer than its size': [chunked(`5\r\n${BODY}\r\n0\r\n\r\n`), /longer than its size/],
  'an endless chunk line': [chunked(`5;${'a'.repeat(200_000)}`), /does not end/],
  'headers of 300 KB': [withHeader(`X-Long: ${'a'.repeat(300_000)}`), /headers are larger than 256 KiB/],
  'headers that stop': [`${OK}\r\nX-A: b\r\n`, /end of its headers/],
  'no status line': [BODY, /does not begin with a status line/],
  'a long line before the status line': [status(`Notice: x\r\n${OK}`), /does not begin with a status line/],
  'nothing at all': ['', /without an answer/],
  'brotli labelled gzip': [encoded('gzip', BROTLI), /compressed answer is damaged/],
  'gzip labelled brotli': [encoded('br', GZIP), /compressed answer is damaged/],
  'damaged gzip': [encoded('gzip', GZIP.slice(0, 10) + '\xff'.repeat(50)), /compressed answer is damaged/],
};
