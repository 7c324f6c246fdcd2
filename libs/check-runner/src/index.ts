export type { Check } from './check';
export { LARGE_PAGE_BYTES } from './check-page';
export { encodeResult } from './encode-result';
export { parseRequest, type Rejection } from './parse-request';
export type { PageJob, PageReading } from './read-page';
export { rejectedResult, runCheck, unrunResult } from './run-check';
export type { ServiceName, Services } from './services';
export { runnerSettings } from './settings';
export { INTERNAL } from './check-session';
