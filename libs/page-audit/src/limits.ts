/** Past any of these, a page is refused. */
export const PAGE_LIMITS = {
  /** Chromium stops nesting here too. */
  depth: 512,
  elements: 1_000_000,
  attributesPerElement: 1_000,
} as const;

/** What an audit returns is cut to these lengths. */
export const RESULT_LIMITS = {
  /** A title, heading, link name or alt text, in UTF-16 code units. */
  text: 1_000,
  /** The page's own words inside a message. */
  quotation: 80,
  snippet: 200,
  selector: 1_000,
  language: 50,
  /** A longer address is shortened where it is shown, and never offered for fetching. */
  address: 8_000,
  /** A longer data: image is not offered for inspection. */
  dataAddress: 256 * 1024,
  findingsPerRule: 100_000,
} as const;

/** The page is past a limit. Auditing it again gives the same answer. */
export class PageTooComplexError extends Error {
  override readonly name = 'PageTooComplexError';

  constructor(problem: string) {
    super(`The page is too complex to audit: ${problem}.`);
  }
}

const FREE_STEPS = 2_000_000;
const STEPS_PER_CHARACTER = 5;

/**
 * Keeps work in proportion to a page's size. Markup can ask for one part of itself to be read over and over, so every
 * loop that can do so pays for its steps here.
 */
export class WorkBudget {
  private stepsLeft: number;

  constructor(pageLength: number) {
    this.stepsLeft = FREE_STEPS + STEPS_PER_CHARACTER * pageLength;
  }

  /** For work that can be left undone. */
  afford(steps: number): boolean {
    this.stepsLeft -= steps;
    return this.stepsLeft >= 0;
  }

  spend(steps: number): void {
    if (!this.afford(steps)) throw new PageTooComplexError('its markup repeats or refers to itself too often');
  }
}
