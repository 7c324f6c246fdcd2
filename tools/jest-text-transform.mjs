/** Imports a file as its text under Jest, as esbuild's text loader does in the bundles. */
export default {
  /** @param {string} source */
  process: (source) => ({ code: `module.exports = ${JSON.stringify(source)};` }),
};
