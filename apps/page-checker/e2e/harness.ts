import { randomUUID } from 'node:crypto';
import { QUEUES, requestSubject, resultSubject } from '@gotalt/contracts';
import { CheckQueue } from '@gotalt/messaging';
import { startSystem, waitFor } from '@gotalt/testing';
import { settingsFor, startSite } from '@gotalt/testing/scripted-site';
import { jetstream, jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';

/** The four services of a check, a site for them to read, and a caller with nothing but a NATS client. */
export async function startHarness({ env = {}, replicas = {} } = {}) {
  const site = await startSite();
  const system = await startSystem({
    services: ['robots-service', 'fetch-gateway', 'image-checker', 'page-checker'],
    replicas,
    env: { ...settingsFor(site), ...env },
  });
  const nats = await connect({ servers: system.env.GOTALT_NATS_URL, maxReconnectAttempts: -1, reconnectTimeWait: 100 });
  const manager = await jetstreamManager(nats);

  const publish = (payload, { queue = 'public', headers = undefined } = {}) =>
    jetstream(nats).publish(requestSubject(queue), typeof payload === 'string' ? payload : JSON.stringify(payload), {
      headers,
    });
  const result = (requestId, queue = 'public') => new CheckQueue(nats, queue).waitForResult(requestId);

  return {
    site,
    system,
    nats,
    manager,
    publish,
    result,
    /** Publishes a request, and returns its id. */
    async ask(kind, url, more = {}, queue = 'public') {
      const request = { requestId: randomUUID(), kind: `CHECK_KIND_${kind}`, url, ...more };
      await publish(request, { queue });
      return request.requestId;
    },
    drained: (queue = 'public') =>
      waitFor(async () => (await manager.streams.info(QUEUES[queue].requestStream)).state.messages === 0),
    async countResults(requestId) {
      const subject = resultSubject('public', requestId);
      return (await manager.streams.info(QUEUES.public.resultStream, { subjects_filter: subject })).state.subjects?.[
        subject
      ];
    },
    async stop() {
      await nats.close();
      await Promise.all([system.stop(), site.stop()]);
    },
  };
}
