export { describeRobots, type CachedRobots } from './cached-robots';
export { recordGaps, recordText } from './requests';
export { showTime, showTimeFromNow } from './show-time';
export { describeHold, describePause } from './site';
