export { inSpan, type SpanStart } from './in-span';
