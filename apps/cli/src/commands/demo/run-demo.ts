import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CheckResult } from '@gotalt/contracts';
import { isCheckout, ServerMissingError } from '@gotalt/local-servers';
import { renderTextReport } from '@gotalt/report';
import { CommandError, EXIT } from '../../exit';
import { print, printAside, terminal } from '../../output';
import { checkRemotely } from '../check/remotely';
import { runSystem } from '../up/run-system';
import { DEMO_ACCOUNT, monitorSample } from './monitor-sample';
import { startSampleSite } from './sample-site';

/** The demo brings its own servers, so that its sample never lands in a system that others use. */
const OTHER_SYSTEMS = /^GOTALT_(NATS|REDIS|CACHE_REDIS)_/;

export async function runDemo(): Promise<void> {
  const site = await startSampleSite();
  const dataDir = await mkdtemp(join(tmpdir(), 'gotaltbot-demo-'));
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OTHER_SYSTEMS.test(name))),
    GOTALT_ALLOW_ADDRESSES: site.address,
  };
  const request = { kind: 'CHECK_KIND_DEEP_AUDIT', url: site.url } as const;

  try {
    printAside(`The sample site is at ${site.url}`);
    await runSystem({ dataDir, replicas: 1, env, showsInfo: false }, async (system) => {
      printAside(`Sending a deep audit of ${site.url} through NATS.\n`);
      printReport(await checkRemotely(request, system.env));
      const file = join(dataDir, 'site-report.html');
      const next = whatNext(site.url, system.webUrl ?? '', file, join(dataDir, 'logs'));
      await monitorSample(site, { env: system.env, file, onWritten: () => print(next) });
    });
  } catch (error) {
    if (!(error instanceof ServerMissingError)) throw error;
    printAside('There are no servers here, so the sample site is checked in one process.\n');
    const { checkInProcess } = await import('../check/in-process');
    printReport(await checkInProcess(request, env));
    print(`\nThe whole system needs NATS and Redis. ${error.message}`);
    print(`\nWithout them you can still check a page:\n  ${command()} check https://example.com`);
  } finally {
    site.close();
    await rm(dataDir, { recursive: true, force: true });
  }
  // A Ctrl-C during the check leaves its client waiting for a system that is gone.
  process.exit();
}

function printReport(result: CheckResult): void {
  print(renderTextReport(result, terminal()));
  if (result.status !== 'CHECK_STATUS_COMPLETED') {
    throw new CommandError(EXIT.service, 'The check of the sample site did not complete.');
  }
}

function whatNext(siteUrl: string, webUrl: string, reportFile: string, logsFolder: string): string {
  return `
The sample site is now monitored too. Its pages are checked six seconds apart, so its site report fills in over the
next quarter of a minute:

    ${pathToFileURL(reportFile).href}

What to try next

  In a browser
    ${webUrl.padEnd(26)}run a check, or test a robots.txt
    ${siteUrl.padEnd(26)}the sample site

  In another terminal
    ${command()} monitor site-report --account ${DEMO_ACCOUNT} ${siteUrl} --html report.html
    ${command()} check ${siteUrl}members/ --remote
    ${command()} check ${siteUrl} --kind sitemap-discovery --remote
    ${command()} check https://example.com
    ${command()} --help

Logs are in ${logsFolder}. Press Ctrl-C to stop everything; the demo keeps no data.`;
}

function command(): string {
  return isCheckout() ? 'npm start -s --' : 'gotaltbot';
}
