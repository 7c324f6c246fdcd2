import type { MonitorEvent } from '@gotalt/contracts';
import { StorageType, type JetStreamManager } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { inMessageSpan } from './message-span';
import type { StreamDefinition } from './provisioned';
import { injectTrace } from './trace-headers';

export const EVENT_STREAM = 'GOTALT_MONITOR_EVENTS';

export const EVENT_SUBJECTS = {
  pageChanged: 'gotalt.v1.monitor.page-changed',
  sitePaused: 'gotalt.v1.monitor.site-paused',
  siteDigest: 'gotalt.v1.monitor.site-digest',
} as const;

/** The field of a MonitorEvent that is set. */
export type EventKind = keyof typeof EVENT_SUBJECTS;

function subjectOf(event: MonitorEvent): string {
  if (event.siteDigest) return EVENT_SUBJECTS.siteDigest;
  return event.pageChanged ? EVENT_SUBJECTS.pageChanged : EVENT_SUBJECTS.sitePaused;
}

export function eventStream({ maxAgeMs, replicas }: { maxAgeMs: number; replicas: number }): StreamDefinition {
  return {
    name: EVENT_STREAM,
    subjects: Object.values(EVENT_SUBJECTS),
    storage: StorageType.File,
    num_replicas: replicas,
    max_age: nanos(maxAgeMs),
  };
}

export async function publishEvent(manager: JetStreamManager, event: MonitorEvent): Promise<void> {
  const destination = subjectOf(event);
  await inMessageSpan({ operation: 'send', destination }, () =>
    manager.jetstream().publish(destination, JSON.stringify(event), { msgID: event.eventId, headers: injectTrace() }),
  );
}
