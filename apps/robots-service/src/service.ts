import { FetchServiceDefinition, RobotsServiceDefinition } from '@gotalt/contracts';
import { createRobotsService, BestEffortRedis } from '@gotalt/robots-cache';
import { defineService, outageLog } from '@gotalt/service-kit';
import { settings } from './settings';

export default defineService(settings, async (service) => {
  // Without Redis each replica reads robots.txt for itself, so it has no say in readiness.
  const redis = await service.connectCacheRedis({ required: false });
  const robots = createRobotsService({
    gateway: service.connectGrpc(FetchServiceDefinition, service.settings.GOTALT_FETCH_GATEWAY_ADDRESS),
    redis: new BestEffortRedis(
      redis,
      outageLog(service.logger, { failed: 'Going on without the shared cache' }).failed,
    ),
  });
  service.onClose(() => robots.close());
  service.serveGrpc(RobotsServiceDefinition, robots);
});
