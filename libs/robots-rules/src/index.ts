export type { Mode } from './choose-groups';
export type { AppliedGroup, CrawlerRules, Decision, Explanation, Match } from './crawler-rules';
export { parseRobots, type Robots } from './parse-robots';
export type { QuotedRule } from './rule';
