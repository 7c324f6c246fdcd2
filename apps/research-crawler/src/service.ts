import { CampaignBackupServiceDefinition, ResearchServiceDefinition } from '@gotalt/contracts';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { CheckQueue, consumeResults, watchPause } from '@gotalt/messaging';
import { defineService, outageLog, Routine } from '@gotalt/service-kit';
import { researchApi } from './api';
import { backupApi } from './backup-api';
import { Crawler } from './crawler';
import { reportCampaigns } from './gauges';
import { settings } from './settings';
import { openStore } from './store/store';

const ISSUE_INTERVAL_MS = SECOND_MS;
const RECOVERY_INTERVAL_MS = 2 * SECOND_MS;

export default defineService(settings, async (service) => {
  const [nats, redis] = await Promise.all([service.connectNats(), service.connectRedis()]);
  const store = openStore(redis);
  const queue = new CheckQueue(nats, 'research');
  const crawler = new Crawler({ store, queue, maxInFlight: service.settings.GOTALT_RESEARCH_IN_FLIGHT });
  const isPaused = watchPause(nats, 'research');
  const issuing = new Routine(async () => ((await isPaused()) ? undefined : crawler.issue()), ISSUE_INTERVAL_MS);
  const recovering = new Routine(() => crawler.recover(), RECOVERY_INTERVAL_MS);
  const onError = outageLog(service.logger, { failed: 'A step of research failed, and will be taken again' }).failed;

  reportCampaigns(store);
  service.serveGrpc(ResearchServiceDefinition, researchApi(store, issuing.wake));
  service.serveGrpc(CampaignBackupServiceDefinition, backupApi(store));
  service.runInBackground((stopping) => issuing.run(stopping, onError));
  service.runInBackground((stopping) => recovering.run(stopping, onError));
  service.runInBackground((stopping) =>
    consumeResults(nats, {
      queue: 'research',
      durable: 'research-crawler',
      handle: (result) => crawler.settle(result).then(issuing.wake),
      onError,
      stopping,
      watchdog: service.watchdog,
    }),
  );
});
