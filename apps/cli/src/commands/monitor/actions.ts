// Loaded only when one of them runs, so that the command line starts fast.
export { addSite, type AddSiteOptions } from './add-site';
export { add, remove, removeAccount, removeSite, type PagesOptions } from './change-pages';
export { changes, type ChangesOptions } from './changes';
export { checkNow, type CheckNowOptions } from './check-now';
export type { AccountOptions } from './connect';
export { dismiss, issuePages, restore, type DismissOptions } from './issue';
export { count, list, type ListOptions } from './list';
export { report } from './report';
export { siteReport, type SiteReportOptions } from './site-report';
export { syncSite, type SyncSiteOptions } from './sync-site';
export { exportTo, importFrom } from './transfer';
