import { requestSigner } from '@gotalt/bot-auth';
import { followKeyFile } from '@gotalt/bot-auth/follow-key-file';
import { FetchServiceDefinition, RobotsServiceDefinition } from '@gotalt/contracts';
import { siteOf } from '@gotalt/crawl-policy';
import { createGateway, describeExceptions } from '@gotalt/guarded-fetch';
import { defineService } from '@gotalt/service-kit';
import { openStreams } from './open-streams';
import { patientRobots } from './patient-robots';
import { settings } from './settings';
import { keepCheckingWayOut, reportOutages } from './way-out';

export default defineService(settings, async (service) => {
  const { logger } = service;
  const exceptions = describeExceptions(service.settings);
  if (exceptions) logger.warn(exceptions);
  const identity = await followKeyFile(service);

  const { holds, recorder } = await openStreams(service);
  const robots = service.connectGrpc(RobotsServiceDefinition, service.settings.GOTALT_ROBOTS_SERVICE_ADDRESS);
  const gateway = createGateway({
    settings: service.settings,
    robots: patientRobots(robots),
    holds,
    sign: identity && requestSigner(identity),
    onProbe: reportOutages(logger),
    onRequest(record) {
      recorder.add(record);
      const { requestId, url, sent, httpStatus, robotsDecision, reason } = record;
      const fields = { requestId, site: siteOf(url), httpStatus, robotsDecision, reason };
      logger[reason === 'private-address' ? 'warn' : 'debug'](fields, sent ? 'Request sent' : 'Request not sent');
    },
  });
  service.onClose(() => gateway.close());
  service.runInBackground((stopping) => keepCheckingWayOut(gateway, logger, stopping));
  service.serveGrpc(FetchServiceDefinition, gateway);
});
