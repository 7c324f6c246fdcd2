// A campaign as text, CSV and JSON. Its HTML is in the library's main entry point, which loads Preact.
export { prospectsCsv, reportJson } from './exports';
export { marketText, SITES_IN_TEXT, siteText } from './text-report';
export { campaignLine } from './wording';
