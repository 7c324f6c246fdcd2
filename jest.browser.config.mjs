import base from './jest.config.mjs';

/** @type {import('jest').Config} */
export default {
  ...base,
  testMatch: ['**/*.browser.spec.{ts,tsx}'],
  testPathIgnorePatterns: ['/node_modules/'],
  maxWorkers: 2,
};
