// The public entry point, gotaltbot/client.
export {
  Campaign,
  CheckKind,
  CheckResult,
  CheckStatus,
  Discovery,
  ExportRecord,
  Finding,
  ImageResult,
  MarketReport,
  MonitoredPage,
  MonitoredSite,
  MonitorEvent,
  OperatorPause,
  PageReport,
  PageResult,
  PageStatus,
  ResearchSite,
  Severity,
  SiteHold,
  type PauseScope,
} from '@gotalt/contracts';
export { createClient, type Client, type NewCheck, type WaitOptions } from './client';
export { ClientError, GotAltError, type ClientErrorCode, type ErrorCode } from './errors';
export type { BatchOptions, ImportOptions, ListOptions, MonitoringClient } from './monitoring';
export type { OperatorClient } from './operator';
export type { NewCampaign, ProgressOptions, ResearchClient, RetriedCampaign, StartedCampaign } from './research';
