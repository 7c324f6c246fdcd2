// The package's main entry point has types, but also loads the grammar of every CSS property.
declare module 'css-tree/tokenizer' {
  export { tokenize, tokenTypes } from 'css-tree';
}
