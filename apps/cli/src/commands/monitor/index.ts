import { InvalidArgumentError, type Command } from 'commander';
import type * as Actions from './actions';

const actions = (): Promise<typeof Actions> => import('./actions');

const SITE_HELP = "the site's name, or any address on it";

export function addMonitorCommand(program: Command): void {
  const monitor = program.command('monitor').description("check an account's pages every week");
  const forAccount = (name: string, description: string): Command =>
    monitor
      .command(name)
      .description(description)
      .requiredOption('--account <account>', 'whose pages these are')
      .option('--json', 'print JSON');

  withAddresses(forAccount('add', 'add pages, each with a first check')).action(
    async (urls: string[], options: Actions.PagesOptions) => (await actions()).add(urls, options),
  );

  forAccount('add-site', "find where a site answers, add its home page, and list its sitemaps' pages")
    .argument('<site>', SITE_HELP)
    .option('--all', 'also add the listed pages that robots.txt allows')
    .action(async (site: string, options: Actions.AddSiteOptions) => (await actions()).addSite(site, options));

  forAccount('list', 'list pages with their status')
    .option('--site <site>', 'only this site')
    .option('--limit <pages>', 'list only this many, up to 1,000, and say how to go on', parseLimit)
    .option('--after <token>', 'go on from where a list with --limit ended')
    .action(async (options: Actions.ListOptions) => (await actions()).list(options));

  forAccount('count', "count an account's pages, blocked ones included").action(
    async (options: Actions.AccountOptions) => (await actions()).count(options),
  );

  forAccount('report', "show a page's last good report, with what is new and what was fixed")
    .argument('<url>', "the page's address")
    .action(async (url: string, options: Actions.AccountOptions) => (await actions()).report(url, options));

  forAccount('check-now', 'ask for the extra check that an account has once in 24 hours for each site')
    .argument('[site]', SITE_HELP)
    .option('--page <url>', 'check only this page')
    .action(async (site: string | undefined, options: Actions.CheckNowOptions) =>
      (await actions()).checkNow(site, options),
    );

  withAddresses(forAccount('remove', 'remove pages, with their reports')).action(
    async (urls: string[], options: Actions.PagesOptions) => (await actions()).remove(urls, options),
  );

  forAccount('remove-site', "remove an account's pages of one site")
    .argument('<site>', SITE_HELP)
    .action(async (site: string, options: Actions.AccountOptions) => (await actions()).removeSite(site, options));

  forAccount('remove-account', "remove all of an account's pages").action(async (options: Actions.AccountOptions) =>
    (await actions()).removeAccount(options),
  );

  monitor
    .command('export')
    .description("write every account's pages, reports and pauses as JSON lines")
    .argument('[file]', 'where to write them', '-')
    .action(async (file: string) => (await actions()).exportTo(file));

  monitor
    .command('import')
    .description('take in an export, keeping the pages that exist')
    .argument('<file>', 'the export; - for standard input')
    .option('--json', 'print JSON')
    .action(async (file: string, options: { json?: boolean }) => (await actions()).importFrom(file, options));
}

function withAddresses(command: Command): Command {
  return command
    .argument('[url...]', "the pages' addresses")
    .option('--file <file>', 'addresses, one on each line, or a CSV file or a sitemap; - for standard input')
    .option('--column <column>', "the name or number of the CSV's column of addresses");
}

function parseLimit(text: string): number {
  if (!/^([1-9]\d{0,2}|1000)$/.test(text)) throw new InvalidArgumentError('Use a whole number from 1 to 1000.');
  return Number(text);
}
