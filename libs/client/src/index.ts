// The public entry point, gotaltbot/client. Our own services reach the other modules by their names.
export type {
  CheckKind,
  CheckResult,
  CheckStatus,
  Discovery,
  Finding,
  ImageResult,
  PageResult,
  Severity,
} from '@gotalt/contracts';
export { createClient, type Client, type NewCheck, type WaitOptions } from './client';
export { ClientError, type ClientErrorCode } from './errors';
