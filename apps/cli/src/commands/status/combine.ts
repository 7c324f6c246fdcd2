// Joins what the command saw for itself with what the replicas said at the roll call. Bad news wins.
import type { Finding } from '@gotalt/service-kit';
import type { RollCallAnswer } from '@gotalt/service-kit/roll-call';
import type { Health, Part } from './status';

export function healthOf({ ready, phase, waitingFor }: RollCallAnswer['readiness']): Health {
  if (ready) return { state: 'up' };
  const isWaiting = phase !== 'stopping' && waitingFor.length > 0;
  return { state: 'not-ready', detail: isWaiting ? `waiting for ${waitingFor.join(' and ')}` : phase };
}

/** A service takes connections while it is unready, and is out of sight where its address is not set. */
export function withAnswers(probed: Health[], answers: RollCallAnswer[]): Health[] {
  // A replica that is being replaced is no fault.
  const told = answers
    .filter(({ readiness }) => readiness.phase !== 'stopping')
    .map(({ host, readiness }) => ({ ...healthOf(readiness), address: host }));
  const isTrouble = ({ state }: Health): boolean => state === 'down' || state === 'not-ready';
  const wasSeen = probed.some(({ state }) => state !== 'unknown');
  if (told.length === 0 || (wasSeen && !told.some(isTrouble))) return probed;
  return [...probed.filter(isTrouble), ...told];
}

/** The rows of one part, such as Redis: each distinct fault that anyone saw, or else that it is up. */
export function partRows(name: string, findings: Finding[], own?: Health): Part[] {
  const about = findings.filter(({ part }) => part === name);
  const faults = new Map(about.filter(({ state }) => state !== 'up').map(({ state, detail }) => [detail, state]));
  const address = own?.address && { address: own.address };
  const rows = [...faults].map(([detail, state]) => ({ name, state, ...address, ...(detail && { detail }) }));
  if (rows.length > 0) return rows;
  if (about.length > 0) return [{ name, state: 'up', ...address }];
  return own ? [{ name, ...own }] : [];
}
