import type { Command } from 'commander';
import { addReportOptions, type ReportOptions } from '../../report-options';
import type { HoldOptions } from './hold';
import type { PauseOptions } from './pause';
import type { RequestsOptions } from './requests';

const SITE_HELP = "the site's name, or any address on it";
const SCOPE_HELP = 'monitoring, research or all';
const JSON_HELP = 'print JSON';

/** The commands that answer "why is your bot on my site?", and act on it. */
export function addSupportCommands(program: Command): void {
  program
    .command('requests')
    .description('list the requests that a site was sent or spared, and why each was made')
    .argument('<site>', SITE_HELP)
    .option('--since <time>', 'such as 2h, 2026-10-11 or 2026-10-11T14:30+02:00; UTC unless it says otherwise')
    .option('--until <time>', 'the same; a day or a minute counts to its end')
    .option('--limit <count>', 'the most to list, keeping the newest', '10000')
    .option('--json', JSON_HELP)
    .action(async (site: string, options: RequestsOptions) => (await import('./requests')).listRequests(site, options));

  addReportOptions(program.command('result'))
    .description('print the stored result of a check, with its trace id')
    .argument('<id>', 'its request id, as `requests` shows it')
    .action(async (id: string, options: ReportOptions) => (await import('./result')).printResult(id, options));

  program
    .command('pause')
    .description('stop monitoring, research or all fetching until it is resumed; no work is lost')
    .argument('<scope>', SCOPE_HELP)
    .requiredOption('--note <text>', 'why, for whoever looks next')
    .option('--json', JSON_HELP)
    .action(async (scope: string, options: PauseOptions) => (await import('./pause')).pause(scope, options));

  program
    .command('resume')
    .description('end the pause of monitoring or of research, or with "all" every pause')
    .argument('<scope>', SCOPE_HELP)
    .option('--json', JSON_HELP)
    .action(async (scope: string, options: { json?: boolean }) => (await import('./pause')).resume(scope, options));

  const site = program.command('site').description('stop or resume requests to a site, or see how it stands');

  site
    .command('hold')
    .description('stop every request to a site')
    .argument('<site>', SITE_HELP)
    .requiredOption('--note <text>', 'why, for whoever looks next')
    .option('--for <duration>', 'such as 90m, 24h or 7d (default: until it is released)')
    .option('--json', JSON_HELP)
    .action(async (name: string, options: HoldOptions) => (await import('./hold')).holdSite(name, options));

  site
    .command('release')
    .description('end the hold on a site')
    .argument('<site>', SITE_HELP)
    .option('--json', JSON_HELP)
    .action(async (name: string, options: { json?: boolean }) => (await import('./hold')).releaseSite(name, options));

  site
    .command('holds')
    .description('list the sites that are on hold')
    .option('--json', JSON_HELP)
    .action(async (options: { json?: boolean }) => (await import('./hold')).listHolds(options));

  site
    .command('show')
    .description("give a site's hold, its monitoring pause and its cached robots.txt")
    .argument('<site>', SITE_HELP)
    .option('--json', JSON_HELP)
    .action(async (name: string, options: { json?: boolean }) => (await import('./show')).showSite(name, options));
}
