export { KeyedSlots, Slots, type Release } from './slots';
export { TimeLimit } from './time-limit';
export { unlessAborted } from './waiting';
