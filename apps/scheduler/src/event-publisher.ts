import { inMessageSpan } from '@gotalt/client/message-span';
import { EVENT_STREAM, EVENT_SUBJECTS } from '@gotalt/client/monitoring-terms';
import { ensureStream } from '@gotalt/client/streams';
import type { MonitorEvent } from '@gotalt/contracts';
import { injectTrace } from '@gotalt/service-kit/nats-trace';
import { jetstream, StorageType } from '@nats-io/jetstream';
import { nanos, type NatsConnection } from '@nats-io/transport-node';
import type { Settings } from './settings';

export interface EventPublisher {
  /** Makes the stream, so that its readers can subscribe before there is any event. */
  prepare: () => Promise<void>;
  publish: (event: MonitorEvent) => Promise<void>;
}

export function eventPublisher(nats: NatsConnection, settings: Settings): EventPublisher {
  const client = jetstream(nats);
  let prepared: Promise<void> | undefined;

  /** After any failure the stream is looked for again, in case NATS has come back empty. */
  function forgetStream(error: unknown): never {
    prepared = undefined;
    throw error;
  }

  function prepare(): Promise<void> {
    return (prepared ??= client
      .jetstreamManager(false)
      .then((manager) =>
        ensureStream(manager, {
          name: EVENT_STREAM,
          subjects: Object.values(EVENT_SUBJECTS),
          storage: StorageType.File,
          num_replicas: settings.GOTALT_STREAM_REPLICAS,
          max_age: nanos(settings.GOTALT_EVENT_RETENTION_MS),
        }),
      )
      .catch(forgetStream));
  }

  return {
    prepare,
    async publish(event) {
      await prepare();
      const destination = event.pageChanged ? EVENT_SUBJECTS.pageChanged : EVENT_SUBJECTS.sitePaused;
      await inMessageSpan({ operation: 'send', destination }, () =>
        client.publish(destination, JSON.stringify(event), { msgID: event.eventId, headers: injectTrace() }),
      ).catch(forgetStream);
    },
  };
}
