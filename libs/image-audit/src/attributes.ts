export const IMAGE_ATTRIBUTES = {
  format: 'gotalt.image.format',
  bytes: 'gotalt.image.bytes',
  pixels: 'gotalt.image.pixels',
  /** `time` or `memory`, if a limit ended the work. */
  stopped: 'gotalt.image.stopped',
  words: 'gotalt.image.words',
  verdict: 'gotalt.image.verdict',
} as const;
