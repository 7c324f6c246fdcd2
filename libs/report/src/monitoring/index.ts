export { pageReportText } from './page-report';
export { pageLines, siteLine, totalLine, until } from './pages';
export { countReport, summarise } from './summarise';
