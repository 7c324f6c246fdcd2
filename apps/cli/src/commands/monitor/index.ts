import { InvalidArgumentError, type Command } from 'commander';
import type * as Actions from './actions';

const actions = (): Promise<typeof Actions> => import('./actions');

const SITE_HELP = "the site's name, or any address on it";
const TIME_HELP = 'such as 7d, 3 months, 2026-10-11 or 2026-10-11T14:30+02:00; UTC unless it says otherwise';

/** Adds a command that is about one account. */
type ForAccount = (name: string, description: string) => Command;

export function addMonitorCommand(program: Command): void {
  const monitor = program.command('monitor').description("check an account's pages every week");
  const forAccount: ForAccount = (name, description) =>
    monitor
      .command(name)
      .description(description)
      .requiredOption('--account <account>', 'whose pages these are')
      .option('--json', 'print JSON');

  addPageCommands(forAccount);
  addIssueCommands(forAccount);
  addTransferCommands(monitor);
}

function addPageCommands(forAccount: ForAccount): void {
  withAddresses(forAccount('add', 'add pages, each with a first check')).action(
    async (urls: string[], options: Actions.PagesOptions) => (await actions()).add(urls, options),
  );

  forAccount('add-site', "find where a site answers, add its home page, and list its sitemaps' pages")
    .argument('<site>', SITE_HELP)
    .option('--all', 'also add the listed pages that robots.txt allows')
    .action(async (site: string, options: Actions.AddSiteOptions) => (await actions()).addSite(site, options));

  forAccount('sync-site', "add the new pages of a site's sitemaps, and name those that have left them")
    .argument('<site>', SITE_HELP)
    .option(
      '--exclude <pattern>',
      "paths not to add, as robots.txt writes them, such as /tag/ or '/*.pdf$'; repeat it for more. They replace the site's exclusions, and are remembered",
      (pattern, earlier: string[] | undefined) => [...(earlier ?? []), pattern],
    )
    .option('--clear-exclusions', "forget the site's exclusions")
    .action(async (site: string, options: Actions.SyncSiteOptions) => (await actions()).syncSite(site, options));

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

  forAccount('remove-account', "erase an account's pages, history and events").action(
    async (options: Actions.AccountOptions) => (await actions()).removeAccount(options),
  );
}

function addIssueCommands(forAccount: ForAccount): void {
  const forIssue: ForAccount = (name, description) =>
    forAccount(name, description)
      .argument('<site>', SITE_HELP)
      .argument('<issue>', "the issue's id, as site-report shows it", parseIssueId);

  forAccount('site-report', "show a site's issues, what changed, the trend, and what was not read")
    .argument('<site>', SITE_HELP)
    .option('--html <file>', 'also write the report as one self-contained HTML file')
    .option('--csv <file>', 'also write every issue as CSV; - prints it in place of the report')
    .option('--since <time>', `where its changes begin, by default a week ago; ${TIME_HELP}`)
    .option('--dismissed', 'list the dismissed issues in place of the open ones')
    .action(async (site: string, options: Actions.SiteReportOptions) => (await actions()).siteReport(site, options));

  forAccount('changes', 'show the issues that are new, and those that were fixed, between two times')
    .requiredOption('--since <time>', TIME_HELP)
    .option('--until <time>', 'by default, now')
    .option('--site <site>', 'only this site')
    .action(async (options: Actions.ChangesOptions) => (await actions()).changes(options));

  forIssue('issue-pages', 'list every page that shows an issue').action(
    async (site: string, id: string, options: Actions.AccountOptions) =>
      (await actions()).issuePages(site, id, options),
  );

  forIssue('dismiss', 'take an issue out of the totals, the trend and the changes')
    .requiredOption('--note <text>', 'why, for whoever looks next')
    .action(async (site: string, id: string, options: Actions.DismissOptions) =>
      (await actions()).dismiss(site, id, options),
    );

  forIssue('restore', 'count a dismissed issue again').action(
    async (site: string, id: string, options: Actions.AccountOptions) => (await actions()).restore(site, id, options),
  );
}

function addTransferCommands(monitor: Command): void {
  monitor
    .command('export')
    .description("write every account's pages, reports, history and pauses as JSON lines")
    .argument('[file]', 'where to write them', '-')
    .option('--allow-smaller', 'replace an export even with one that is much smaller')
    .action(async (file: string, options: { allowSmaller?: boolean }) => (await actions()).exportTo(file, options));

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

/** Also as it is copied from the CSV report, where an apostrophe can stand before it. */
function parseIssueId(text: string): string {
  const id = /^'?([\da-f]{12})$/.exec(text.trim().toLowerCase())?.[1];
  if (!id) throw new InvalidArgumentError('An id has 12 characters, each 0 to 9 or a to f. `site-report` shows them.');
  return id;
}
