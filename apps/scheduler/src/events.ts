import type { MonitoredPage, MonitorEvent } from '@gotalt/contracts';
import type { Lease } from './lease';
import { pageView, type PageChange } from './page-state';
import { timestamp } from './time';

/** So that an event always fits a NATS message. */
const MAX_FINDINGS = 20;

const WATCHED = ['status', 'reason', 'errors', 'warnings', 'reviews'] as const;

/** Undefined if the check changed nothing that an account would notice. */
export function pageEvent(lease: Lease, before: MonitoredPage, change: PageChange): MonitorEvent | undefined {
  const { state, dueAt, report } = change;
  const { summary = '', newFindings = [], fixedFindings = [] } = report ?? {};
  const findingsChanged = newFindings.length + fixedFindings.length > 0;
  if (!findingsChanged && WATCHED.every((field) => before[field] === state.page[field])) return undefined;
  return {
    eventId: lease.requestId,
    time: state.page.lastCheckAt,
    sitePaused: undefined,
    pageChanged: {
      account: lease.page.account,
      page: pageView(state, dueAt, undefined),
      previousStatus: before.status,
      summary,
      newFindings: newFindings.slice(0, MAX_FINDINGS),
      fixedFindings: fixedFindings.slice(0, MAX_FINDINGS),
    },
  };
}

export function pauseEvent(eventId: string, site: string, from: number, until: number): MonitorEvent {
  return {
    eventId,
    time: timestamp(from),
    pageChanged: undefined,
    sitePaused: { site, pausedUntil: timestamp(until) },
  };
}
