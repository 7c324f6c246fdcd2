// A monitored site as text, CSV and JSON. Its HTML is in the library's main entry point, which loads Preact.
export { issuePagesJson, issuesCsv, siteReportJson, type IssueParts } from './exports';
export { CHANGES_IN_TEXT, changesText, historyNote } from './text/changes';
export { dismissalText } from './text/issue';
export { digestText, siteReportText } from './text/site-report';
export { syncText } from './text/sync';
