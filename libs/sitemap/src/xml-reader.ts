import { Parser } from 'htmlparser2';
import { extended, type EntryReader, type SitemapEntry, type SitemapProblem } from './entry-reader';
import type { XmlFormat } from './format';

/** Real files nest under ten deep, and the parser's cost for each tag grows with the depth. */
const MAX_DEPTH = 100;

/** The element of one entry, its child that holds the address, and the child to fall back on. */
const SHAPES: Record<XmlFormat, { entry: string; address: string; fallback?: string }> = {
  urlset: { entry: 'url', address: 'loc' },
  index: { entry: 'sitemap', address: 'loc' },
  rss: { entry: 'item', address: 'link', fallback: 'guid' },
  atom: { entry: 'entry', address: 'link' },
};

interface OpenEntry {
  depth: number;
  /** Children with another prefix, such as `image:loc`, belong to an extension. */
  prefix: string;
  /** The child that is open. */
  child: string;
  address: SitemapEntry;
  /** Counts only if it is a full address: an RSS guid, or text written straight into the entry. */
  fallback: SitemapEntry;
  emitted: boolean;
}

/** Reads from the root element on. It is as tolerant as sites need: no namespace is checked and no DTD is read. */
export class XmlReader implements EntryReader {
  done = false;
  private problem: SitemapProblem | undefined;
  private readonly shape;
  private depth = 0;
  private entry: OpenEntry | undefined;
  private readonly cursor = { text: '', offset: 0, counted: 0 };
  private readonly parser = new Parser(
    {
      onopentag: (name, attributes) => this.open(name, attributes),
      ontext: (text) => this.text(text),
      onclosetag: () => this.close(),
    },
    { xmlMode: true, lowerCaseTags: true },
  );

  constructor(
    format: XmlFormat,
    private line: number,
    private readonly emit: (entry: SitemapEntry) => void,
  ) {
    this.shape = SHAPES[format];
  }

  write(text: string): void {
    this.lineAt(Infinity);
    Object.assign(this.cursor, { text, offset: this.cursor.offset + this.cursor.text.length, counted: 0 });
    this.parser.write(text);
  }

  /** The parser is never ended: it would close what is open, and so make an entry of half an address. */
  end(): SitemapProblem | undefined {
    return this.problem ?? (this.depth > 0 ? 'unfinished' : undefined);
  }

  private open(name: string, attributes: Partial<Record<string, string>>): void {
    const { entry, shape } = this;
    if (++this.depth > MAX_DEPTH) {
      this.problem = 'too-deep';
      this.stop();
    } else if (!entry) {
      const prefix = name.slice(0, name.indexOf(':') + 1);
      if (name !== prefix + shape.entry) return;
      const [address, fallback] = [this.blank(), this.blank()];
      this.entry = { depth: this.depth, prefix, child: '', address, fallback, emitted: false };
    } else if (this.depth === entry.depth + 1) {
      entry.child = name.startsWith(entry.prefix) ? name.slice(entry.prefix.length) : '';
      if (entry.child !== shape.address) return;
      entry.address = this.blank();
      // RFC 4287 4.2.7.2: a link with no rel is the entry's own page.
      if ((attributes.rel ?? 'alternate') === 'alternate') entry.address.address = extended('', attributes.href ?? '');
    }
  }

  private text(text: string): void {
    const { entry, shape } = this;
    if (!entry) return;
    const inChild = this.depth === entry.depth + 1;
    if (inChild && entry.child === shape.address) {
      entry.address.address = extended(entry.address.address, text);
    } else if (this.depth === entry.depth || (inChild && entry.child === shape.fallback)) {
      entry.fallback.address = extended(entry.fallback.address, text);
    }
  }

  private close(): void {
    const { entry } = this;
    if (entry && this.depth === entry.depth + 1 && entry.child === this.shape.address) {
      this.offer(entry, entry.address);
    } else if (entry && this.depth === entry.depth) {
      if (/^https?:\/\//i.test(entry.fallback.address)) this.offer(entry, entry.fallback);
      this.entry = undefined;
    }
    // With its root closed a file is over, unless it has no root and this was one of its entries.
    if (--this.depth === 0 && !entry) this.stop();
  }

  private offer(entry: OpenEntry, { address, line }: SitemapEntry): void {
    if (entry.emitted || address === '' || this.done) return;
    entry.emitted = true;
    this.emit({ address: address.trim(), line });
  }

  private stop(): void {
    this.done = true;
    this.parser.pause();
  }

  private blank(): SitemapEntry {
    return { address: '', line: this.lineAt(this.parser.endIndex) };
  }

  private lineAt(index: number): number {
    const { cursor } = this;
    const end = Math.min(index - cursor.offset, cursor.text.length);
    for (; cursor.counted < end; cursor.counted++) if (cursor.text[cursor.counted] === '\n') this.line++;
    return this.line;
  }
}
