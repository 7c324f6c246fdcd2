export type { AppliedGroup, CrawlerRules, Decision, Explanation, Match } from './crawler-rules';
export { parseRobots, type Mode, type Robots } from './parse-robots';
export type { QuotedRule } from './rule';
