export { isStillStored } from './acknowledge';
export { isApiError, isStoreFull } from './api-error';
export { CheckQueue, DEFAULT_DEADLINE_MS, GRACE_MS, HEADER_BYTES, type QueueState } from './check-queue';
export { consumeResults } from './consume-results';
export { searchAndErase, type Search, type Searched } from './erase';
export { inMessageSpan } from './message-span';
export {
  consumeEvents,
  EVENT_STREAM,
  EVENT_SUBJECTS,
  eventStream,
  publishEvent,
  type EventKind,
} from './monitor-events';
export { provisionStreams, type StreamDefinition, type Streams } from './provisioned';
export { NATS_BACKOFF, pull } from './pull';
export { QueueError } from './queue-error';
export { CLAIM_STREAM, claimSubject, queueStreams } from './queue-streams';
export { RedisWitness } from './redis-witness';
export { readRecord, recordMessage, recordStream } from './request-record';
export { fullnessOf, limitStreams, ourStreams } from './size-limits';
export { Entries, entrySchema, holdOf, holdSubject, pauseIn, type Entry } from './stops/entry';
export { serveGatewayCalls, type GatewayCalls } from './stops/gateway-calls';
export { HOLD_STREAM, holdStream, StopStream, type StoredEntry } from './stops/stop-stream';
export { Stops, type Kept, type Resumed } from './stops/stops';
export { watchPause } from './stops/watch-pause';
export { extractTrace, injectTrace } from './trace-headers';
