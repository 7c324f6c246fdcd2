import type { IssueChanges } from '@gotalt/contracts';
import { CHANGES_IN_TEXT, changesText, historyNote } from '@gotalt/report/site';
import { print, printAside, printJson, terminal } from '../../output';
import { readPeriod } from '../../read-period';
import { withMonitoring, type AccountOptions } from './connect';

export interface ChangesOptions extends AccountOptions {
  since: string;
  until?: string;
  site?: string;
}

export async function changes(options: ChangesOptions): Promise<void> {
  const { account, site, json } = options;
  const { sinceMs = 0, untilMs } = readPeriod(options);
  const [since, until] = [new Date(sinceMs), untilMs === undefined ? undefined : new Date(untilMs)];
  const found = await withMonitoring((monitoring) =>
    monitoring.changes(account, { site, since, until, limit: json ? Infinity : CHANGES_IN_TEXT }),
  );
  if (json) printJson(found);
  else print(changesText(found, terminal()));
  noteShortHistory(found, since);
}

export function noteShortHistory(found: IssueChanges, askedSince: Date): void {
  const note = historyNote(found, askedSince.getTime());
  if (note) printAside(note);
}
