export { knownFindings } from './findings';
export { makeReport, type Compared } from './make-report';
