import type { Issue } from '@gotalt/contracts';
import { plainText } from '@gotalt/report/plain-text';
import { dismissalText, issuePagesJson } from '@gotalt/report/site';
import { print, printAll, printJson, terminal } from '../../output';
import { withMonitoring, type AccountOptions } from './connect';

export interface DismissOptions extends AccountOptions {
  note: string;
}

export async function dismiss(site: string, id: string, options: DismissOptions): Promise<void> {
  const { account, note } = options;
  show(await withMonitoring((monitoring) => monitoring.dismiss(account, site, id, { note })), options);
}

export async function restore(site: string, id: string, options: AccountOptions): Promise<void> {
  show(await withMonitoring((monitoring) => monitoring.restore(options.account, site, id)), options);
}

function show(issue: Issue, { json }: AccountOptions): void {
  if (json) printJson(issue);
  else print(dismissalText(issue, terminal()));
}

export function issuePages(site: string, id: string, { account, json }: AccountOptions): Promise<void> {
  return withMonitoring(async (monitoring) => {
    const parts = monitoring.listAllIssuePages(account, site, id);
    if (json) await printAll(issuePagesJson(id, parts));
    else for await (const { urls } of parts) for (const url of urls) print(plainText(url));
  });
}
