export { errorCodeOf } from './error-code';
export { reportGauge } from './gauge';
export { inSpan, type SpanStart } from './in-span';
export { createTimer, type Timer } from './timer';
export { traceWait } from './trace-wait';
