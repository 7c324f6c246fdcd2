export { reservePort } from '@gotalt/local-servers';
export { fakeClock, type FakeClock } from './fake-clock';
export { startNats, startRedis, type TestServer } from './test-servers';
export { waitFor } from './wait-for';
