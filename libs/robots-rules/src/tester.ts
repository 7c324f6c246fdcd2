// What the tester's web page and its commands share. The package's public entry point is index.ts.
export { crawlerNamed } from './catalogue';
export { CRAWLERS, type Category, type Crawler } from './crawlers';
export { checkFile } from './file-check/check-file';
export { fileFormatProblem } from './file-check/file-format';
export type { Problem, ProblemCode, Severity } from './file-check/problem';
export { MAX_ADDRESSES, MAX_INPUT_BYTES, MAX_INPUT_MEGABYTES, MAX_MATCHES_SHOWN, STANDARD_MAX_BYTES } from './limits';
export { compareFiles, type Change, type Comparison } from './tester/compare-files';
export { readCrawlerName } from './tester/crawler-name';
export { readLiveFile, type LiveFile } from './tester/live-file';
export { originNote, readAddresses, type Addresses } from './tester/read-addresses';
export { ALL_READERS, readersNamed, rulesOf, type Reader } from './tester/readers';
export { changeTable, verdictTable } from './tester/tables';
export * from './tester/wording';
