// Jest loads CommonJS only, so these ES-module packages are compiled along with our own code.
const esModules = [
  '@exodus/bytes',
  'ansi-regex',
  'ansi-styles',
  'boolbase',
  'content-disposition',
  'cookie',
  'css-select',
  'css-what',
  'dom-serializer',
  'domelementtype',
  'domhandler',
  'domutils',
  'eld',
  'entities',
  'get-east-asian-width',
  'htmlparser2',
  'media-query-fns',
  'media-query-parser',
  'nth-check',
  'parse5',
  'preact',
  'preact-render-to-string',
  'srcset',
  'string-width',
  'strip-ansi',
  'wrap-ansi',
];

const swc = {
  module: { type: 'commonjs' },
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript' },
    transform: { react: { runtime: 'automatic', importSource: 'preact' } },
  },
};

/** @type {import('jest').Config} */
export default {
  roots: ['apps', 'libs', 'tools'],
  testMatch: ['**/*.spec.{ts,tsx}'],
  // Specs that drive Chromium run apart, as `npm run test:browser`.
  testPathIgnorePatterns: ['/node_modules/', '\\.browser\\.spec\\.'],
  transform: {
    '\\.tsx$': ['@swc/jest', { ...swc, jsc: { ...swc.jsc, parser: { syntax: 'typescript', tsx: true } } }],
    '\\.[cm]?[tj]s$': ['@swc/jest', swc],
    '\\.lua$': '<rootDir>/tools/jest-text-transform.mjs',
  },
  moduleNameMapper: { '^eld/(\\w+)$': '<rootDir>/node_modules/eld/src/entries/static.$1.js' },
  transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${esModules.join('|')})/)`],
  // Many specs wait on real servers rather than on the processor.
  maxWorkers: 3,
  testTimeout: 60_000,
};
