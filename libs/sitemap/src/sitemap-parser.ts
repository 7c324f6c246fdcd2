import type { EntryReader, SitemapEntry, SitemapProblem } from './entry-reader';
import { sniff, SNIFF_LENGTH, type SitemapFormat } from './format';
import { TextReader } from './text-reader';
import { XmlReader } from './xml-reader';

export interface SitemapSummary {
  format: SitemapFormat;
  problem: SitemapProblem | undefined;
}

export type OnEntry = (entry: SitemapEntry, format: SitemapFormat) => void;

const NO_ENTRIES: EntryReader = { done: true, write: () => undefined, end: () => undefined };

/** Reads a sitemap of any format from text that arrives in pieces. Where the pieces part makes no difference. */
export class SitemapParser {
  private format: SitemapFormat = 'unknown';
  private reader: EntryReader | undefined;
  private head = '';
  private afterCarriageReturn = false;

  constructor(private readonly onEntry: OnEntry) {}

  /** Nothing that follows can add an entry. */
  get done(): boolean {
    return this.reader?.done ?? false;
  }

  write(piece: string): void {
    if (piece === '' || this.done) return;
    const text = (this.afterCarriageReturn ? piece.replace(/^\n/, '') : piece).replace(/\r\n?/g, '\n');
    this.afterCarriageReturn = piece.endsWith('\r');
    if (this.reader) this.reader.write(text);
    else if ((this.head += text).length >= SNIFF_LENGTH) this.start();
  }

  end(): SitemapSummary {
    const problem = (this.reader ?? this.start()).end();
    return { format: this.format, problem };
  }

  /** For text that was cut off, whose last line may be half an address. */
  abandon(): SitemapFormat {
    if (!this.reader) this.start();
    return this.format;
  }

  private start(): EntryReader {
    const head = this.head.replace(/^\uFEFF/, '');
    const sniffed = sniff(head.slice(0, SNIFF_LENGTH - 1));
    const emit = (entry: SitemapEntry): void => this.onEntry(entry, sniffed.format);
    this.format = sniffed.format;
    this.head = '';
    if ('start' in sniffed) {
      this.reader = new XmlReader(sniffed.format, head.slice(0, sniffed.start).split('\n').length, emit);
      this.reader.write(head.slice(sniffed.start));
    } else {
      this.reader = sniffed.format === 'text' ? new TextReader(emit) : NO_ENTRIES;
      this.reader.write(head);
    }
    return this.reader;
  }
}

export interface ParsedSitemap extends SitemapSummary {
  entries: SitemapEntry[];
}

/** Reads a sitemap that is already text. */
export function parseSitemap(text: string): ParsedSitemap {
  const entries: SitemapEntry[] = [];
  const parser = new SitemapParser((entry) => entries.push(entry));
  parser.write(text);
  return { ...parser.end(), entries };
}
