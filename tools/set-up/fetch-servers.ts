// Gets NATS and Redis before the tests start, so that no test spends its time on it.
import { findServer } from '@gotalt/local-servers';

const onProgress = (text: string): void => console.error(text);

Promise.all([findServer('nats', { onProgress }), findServer('redis', { onProgress })]).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
