import { extended, type EntryReader, type SitemapEntry } from './entry-reader';
import { TEXT_ENTRY } from './format';

/** One full address on each line. */
export class TextReader implements EntryReader {
  readonly done = false;
  private line = 1;
  private text = '';

  constructor(private readonly emit: (entry: SitemapEntry) => void) {}

  write(text: string): void {
    let start = 0;
    for (let end = text.indexOf('\n'); end !== -1; end = text.indexOf('\n', start)) {
      this.text = extended(this.text, text.slice(start, end));
      this.endLine();
      start = end + 1;
    }
    this.text = extended(this.text, text.slice(start));
  }

  end(): undefined {
    this.endLine();
  }

  private endLine(): void {
    if (this.text !== '' && TEXT_ENTRY.test(this.text)) this.emit({ address: this.text.trim(), line: this.line });
    this.text = '';
    this.line++;
  }
}
