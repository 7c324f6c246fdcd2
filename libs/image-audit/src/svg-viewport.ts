/** Browsers give this size to an image that has none (CSS Images 3, "default object size"). */
const DEFAULT_SIZE = 'width="300" height="150"';

const COMMENT_OR_ROOT = /<!--[^]*?(?:-->|$)|<svg\s[^>]*/g;
const SIZE = /\s(?:width|height)\s*=\s*(?:"[^"]*"|'[^']*')/g;

/**
 * The SVG at a browser's default size. librsvg refuses one that has no size and draws nothing, such as a sprite sheet,
 * and measures one that is all percentages as a single pixel. Undefined if the bytes have no svg tag.
 */
export function atDefaultSize(bytes: Buffer): Buffer | undefined {
  const text = bytes.toString('latin1');
  for (const { 0: tag, index } of text.matchAll(COMMENT_OR_ROOT)) {
    if (tag.startsWith('<!--')) continue;
    const sized = tag.replace(SIZE, '').replace('<svg', `<svg ${DEFAULT_SIZE}`);
    return Buffer.from(text.slice(0, index) + sized + text.slice(index + tag.length), 'latin1');
  }
  return undefined;
}
