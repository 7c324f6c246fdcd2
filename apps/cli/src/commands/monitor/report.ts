import { pageReportText } from '@gotalt/report/monitoring';
import { print, printJson, terminal } from '../../output';
import { withMonitoring, type AccountOptions } from './connect';

export async function report(url: string, { account, json }: AccountOptions): Promise<void> {
  const answer = await withMonitoring((monitoring) => monitoring.report(account, url));
  if (json) printJson(answer);
  else print(pageReportText(answer, terminal(), Date.now()));
}
