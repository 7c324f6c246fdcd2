// Loaded only when one of them runs, so that the command line starts fast.
export { addSite, type AddSiteOptions } from './add-site';
export { add, remove, removeAccount, removeSite, type PagesOptions } from './change-pages';
export { checkNow, type CheckNowOptions } from './check-now';
export type { AccountOptions } from './connect';
export { count, list, type ListOptions } from './list';
export { report } from './report';
export { exportTo, importFrom } from './transfer';
