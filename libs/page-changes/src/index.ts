export { knownFindings } from './findings';
export { makeReport, type Compared } from './make-report';
export { knowledgeFor, memoryFrom, turnsOf } from './images/page-memory';
export { share, sharedKeysOf, trimmed, withShared } from './images/site-memory';
export { doubt } from './unfamiliar';
