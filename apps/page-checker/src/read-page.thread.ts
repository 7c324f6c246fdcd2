export { readPage } from '@gotalt/check-runner/read-page';
