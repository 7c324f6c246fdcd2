export { countFindings, levelOf, LEVELS, type Counts, type Level } from './findings';
export {
  PageFrame,
  renderDocument,
  renderStandalonePage,
  type PageFrameProps,
  type StandalonePage,
} from './html/page-frame';
export { Address, Advice, FindingTags, isSafeThumbnail, Place, SiteText } from './html/parts';
export { renderHtmlReport } from './html/render-html-report';
export { Report } from './html/report';
export { REPORT_CSS } from './html/style-sheet';
export { plainText } from './plain-text';
export type { TextOptions } from './text/lines';
export { renderTextReport } from './text/render-text-report';
