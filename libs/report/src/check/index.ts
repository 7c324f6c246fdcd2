export { countFindings, levelOf } from './findings';
export { countsLine, verdictOf } from './wording';
