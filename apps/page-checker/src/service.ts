import type { Services } from '@gotalt/check-runner';
import {
  FetchServiceDefinition,
  ImageServiceDefinition,
  QUEUE_NAMES,
  RobotsServiceDefinition,
} from '@gotalt/contracts';
import { defineService, isOutage, outageLog } from '@gotalt/service-kit';
import { isReachable, wasNeverSent } from '@gotalt/service-kit/grpc-client';
import { LargePages } from './large-pages';
import { startParseThreads } from './parse-threads';
import { reportQueues } from './queue-gauges';
import { settings as schema } from './settings';
import { SpareTime } from './spare-time';
import { keepStreamSizes } from './stream-sizes';
import { Worker } from './worker';

export default defineService(schema, async (service) => {
  const { settings, logger, stopping, watchdog } = service;
  const threads = startParseThreads(settings);
  service.onClose(threads.close);

  const clients = {
    gateway: service.connectGrpc(FetchServiceDefinition, settings.GOTALT_FETCH_GATEWAY_ADDRESS),
    robots: service.connectGrpc(RobotsServiceDefinition, settings.GOTALT_ROBOTS_SERVICE_ADDRESS),
    images: service.connectGrpc(ImageServiceDefinition, settings.GOTALT_IMAGE_CHECKER_ADDRESS),
  };
  const services: Services = {
    ...clients,
    readPage: threads.readPage,
    admitLargePage: new LargePages(settings.GOTALT_LARGE_PAGES).admit,
    outages: { isOutage, wasNeverSent, isReachable: (name) => isReachable(clients[name]) },
    onFault: (error) => logger.error({ err: error }, 'Part of a check failed unexpectedly'),
  };

  const nats = await service.connectNats();
  const onNatsError = outageLog(logger, { failed: 'Waiting for JetStream' }).failed;
  reportQueues(nats);
  const spareTime = new SpareTime();
  for (const queue of QUEUE_NAMES) {
    const worker = new Worker(queue, { nats, services, settings, logger, onNatsError, stopping, watchdog, spareTime });
    await worker.prepare();
    service.runInBackground(() => worker.run());
  }
  await keepStreamSizes(service, nats);
});
