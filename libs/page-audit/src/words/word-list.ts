/** A language's words, each list separated by commas. Case, accents and punctuation do not matter. */
export interface WordList {
  /** Link text that says nothing of where the link leads. */
  genericLinks: string;
  /** Any of these in a link tells that it opens a new window. */
  newWindow: string;
  /** Any of these in a link tells that it leads to a file. */
  file: string;
}
