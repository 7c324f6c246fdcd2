export { inBatches, type BatchLimits } from './batches';
export { lastOf, ReadAhead } from './read-ahead';
export { retry, type RetryPolicy } from './retry';
export { acquireAll, KeyedSlots, Slots, type Release } from './slots';
export { TimeLimit } from './time-limit';
export { unlessAborted } from './waiting';
export { Watchdog } from './watchdog';
