// What the child processes are asked, and what they answer.

/** What is made of an image's pixels. Each level includes the ones before it. */
export type Product = 'facts' | 'thumbnail' | 'preview';

export interface DecodeJob {
  bytes: Uint8Array;
  maxPixels: number;
  product: Product;
}

export interface Header {
  format: string;
  width: number;
  height: number;
  animated: boolean;
}

export interface Pixels {
  /** Every pixel is fully transparent. */
  invisible: boolean;
  /** Every pixel looks the same. */
  plain: boolean;
  /** WebP. */
  thumbnail?: Uint8Array;
  /** JPEG. */
  preview?: Uint8Array;
}

/** As far as decoding got. */
export interface Decoded {
  header?: Header;
  pixels?: Pixels;
  /** It has no pixels for us, but a browser draws all of it from the passes that it has. */
  blurred?: boolean;
}

export interface OcrJob {
  preview: Uint8Array;
}

export interface OcrWord {
  text: string;
  /** From 0 to 100. */
  confidence: number;
}
