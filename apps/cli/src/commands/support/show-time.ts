export { showTime, showTimeFromNow } from '@gotalt/report/support';
