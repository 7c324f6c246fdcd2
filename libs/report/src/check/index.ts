export { countFindings, levelOf, LEVELS, type Counts, type Level } from './findings';
export { countsLine, verdictOf } from './wording';
