export { knownFindings } from './findings';
export { comparePages } from './html/compare-pages';
export { makeReport, type Compared } from './make-report';
export { knowledgeFor, memoryFrom, turnsOf } from './images/page-memory';
export { share, sharedKeysOf, trimmed, withShared } from './images/site-memory';
export { doubt } from './unfamiliar';
