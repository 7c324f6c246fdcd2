import { plainText } from '@gotalt/report/plain-text';
import { counted } from '@gotalt/wording';
import { CommandError, EXIT } from '../../exit';
import { print, printJson } from '../../output';
import { withMonitoring, type AccountOptions } from './connect';
import { until } from '@gotalt/report/monitoring';

export interface CheckNowOptions extends AccountOptions {
  page?: string;
}

export async function checkNow(typedSite: string | undefined, { account, page, json }: CheckNowOptions): Promise<void> {
  if ((typedSite === undefined) === (page === undefined)) {
    throw new CommandError(EXIT.usage, 'Give either a site or --page.');
  }
  const what = page === undefined ? { site: typedSite ?? '' } : { address: page };
  const answer = await withMonitoring((monitoring) => monitoring.checkNow(account, what));
  if (json) printJson(answer);

  const { site = '', pausedUntil, nextExtraCheckAt } = answer.site ?? {};
  const next = `The next is possible from ${until(nextExtraCheckAt)}.`;
  if (!answer.accepted) {
    const refusal = `The account has already had its extra check of ${plainText(site)} in the last 24 hours.`;
    throw new CommandError(EXIT.usage, `${refusal} ${next}`);
  }
  const wait = pausedUntil === undefined ? '' : ` once the site's pause ends, at ${until(pausedUntil)}`;
  if (!json) print(`${counted(answer.pages, 'page')} of ${plainText(site)} will have an extra check${wait}. ${next}`);
}
