/**
 * The words of one language that can fill an alt text without saying anything. Each list is separated by commas; case,
 * accents and punctuation do not matter. Compounds such as "Produktbild" follow from their parts.
 */
export interface AltWords {
  /** Say only that there is an image, or that its text is missing: "photo", "untitled". */
  pictures: string;
  /** Say nothing until they say whose. "Logo" itself is in the English list. */
  logos?: string;
  /** Say nothing until they say of what. */
  icons: string;
  /** Name the place that a template keeps for an image: "product", "hero". As a link's text they name a destination. */
  slots: string;
  /** Add nothing to a picture word: "featured", "first". */
  qualifiers: string;
  /** Add nothing to a picture word, nor to a logo: "company", "footer". */
  owners: string;
  /** Articles and prepositions. */
  joiners: string;
  /** Tell an author what to do, unless they name a button: "Insert image". */
  actions?: string;
  /** Picture words that mean something else in other languages. */
  homonyms?: string;
  /** Phrases that do tell something, though their words are listed above. */
  telling?: string;
  /** Openings that only say that an image is an image. */
  openings: string;
}
