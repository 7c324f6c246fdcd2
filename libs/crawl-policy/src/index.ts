export { MAX_ADDRESS_LENGTH, parseAddress, requestable, type ParsedAddress } from './address';
export {
  ALL_KINDS,
  isKind,
  kindNamed,
  KINDS,
  nameOfKind,
  queueOf,
  type ImagePolicy,
  type Kind,
  type KindPolicy,
} from './kinds';
export { pauseMs } from './pause';
export { DAY_MS, HOUR_MS, MINUTE_MS, PROMISES, SECOND_MS } from './promises';
export { PURPOSES, type FetchPurpose, type PurposePolicy, type Resource } from './purposes';
export { siteOf, siteToken } from './site';
