// The public entry point, gotaltbot/client. Our own services reach the other modules by their names.
export {
  Campaign,
  CheckKind,
  CheckResult,
  CheckStatus,
  Discovery,
  Finding,
  ImageResult,
  MarketReport,
  PageResult,
  ResearchSite,
  Severity,
} from '@gotalt/contracts';
export { createClient, type Client, type NewCheck, type WaitOptions } from './client';
export { ClientError, type ClientErrorCode } from './errors';
export type { NewCampaign, ProgressOptions, ResearchClient, StartedCampaign } from './research';
