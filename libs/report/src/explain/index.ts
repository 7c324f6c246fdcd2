export { KIND_WORDS, VISITOR_KINDS } from './kinds';
export { requestsOf, ROBOTS_MODE_WORDS } from './purposes';
export { explainReason } from './reason';
export { explainRequest } from './request';
