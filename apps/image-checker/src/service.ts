import { FetchServiceDefinition, ImageServiceDefinition } from '@gotalt/contracts';
import { createImageService } from '@gotalt/image-audit';
import { defineService } from '@gotalt/service-kit';
import { settings } from './settings';

export default defineService(settings, (service) => {
  const { settings, logger } = service;
  if (settings.GOTALT_AI_ENDPOINT) {
    const fields = { host: new URL(settings.GOTALT_AI_ENDPOINT).host, model: settings.GOTALT_AI_MODEL };
    logger.info(fields, "Deep audits send sites' images to a vision model");
  }

  const gateway = service.connectGrpc(FetchServiceDefinition, settings.GOTALT_FETCH_GATEWAY_ADDRESS);
  const { close, ...calls } = createImageService({
    gateway,
    settings,
    programFolder: __dirname,
    warn: (fields, message) => logger.warn(fields, message),
  });
  service.serveGrpc(ImageServiceDefinition, calls);
  service.onClose(close);
});
