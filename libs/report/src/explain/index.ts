export { requestsOf, ROBOTS_MODE_WORDS } from './kind-requests';
export { KIND_WORDS, VISITOR_KINDS } from './kinds';
export { explainReason } from './reason';
export { explainRequest } from './request';
