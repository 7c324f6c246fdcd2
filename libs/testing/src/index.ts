export { reservePort } from '@gotalt/local-servers';
export { startCollector, type CollectedSpan, type Collector } from './collector';
export { fakeClock, type FakeClock } from './fake-clock';
export { startRedisCluster, type TestCluster } from './redis-cluster';
export { runCli, startCli, type CliResult } from './run-cli';
export { startNats, startRedis, type TestServer } from './test-servers';
export { startService, type TestService } from './test-service';
export { startSystem, type TestSystem } from './test-system';
export { waitFor } from './wait-for';
