// Crawls the addresses that it is sent, and answers with its processor time. It is a process apart from the sites.
import dns from 'node:dns';
import axe from 'axe-core';
import { answerJobs } from '../ask-process';
import { loadPeer } from '../load-peer';
import { cpuMs } from '../measure';

export interface Crawl {
  urls: string[];
  withAxe: boolean;
}

interface Selection {
  map(read: (index: number, element: unknown) => unknown): { get(): unknown[] };
  attr(name: string): string | undefined;
  text(): string;
}

interface Page {
  $: (selector: unknown) => Selection;
  body: string;
  request: { url: string };
}

interface Crawlee {
  CheerioCrawler: new (options: object, configuration: object) => { run(urls: string[]): Promise<unknown> };
  Configuration: new (options: object) => object;
  log: { setLevel(level: number): void };
}

interface Jsdom {
  JSDOM: new (
    html: string,
    options: object,
  ) => { window: { eval(code: string): unknown; close(): void; axe: typeof axe } };
  VirtualConsole: new () => object;
}

const { CheerioCrawler, Configuration, log } = loadPeer('@crawlee/cheerio') as Crawlee;
const { JSDOM, VirtualConsole } = loadPeer('jsdom') as Jsdom;
log.setLevel(0);

// As GOTALT_RESOLVE does for us: every name leads to loopback.
const { lookup } = dns;
Reflect.set(dns, 'lookup', (_name: string, ...rest: unknown[]) => {
  Reflect.apply(lookup, dns, ['127.0.0.1', ...rest]);
});

function extract({ $ }: Page): unknown[] {
  return [
    $('img').map((_, image) => [$(image).attr('src'), $(image).attr('alt')]),
    $('h1, h2, h3, h4, h5, h6').map((_, heading) => $(heading).text()),
    $('a[href]').map((_, link) => [$(link).attr('href'), $(link).text()]),
  ].map((found) => found.get());
}

async function runAxe({ body, request }: Page): Promise<void> {
  const { window } = new JSDOM(body, {
    url: request.url,
    runScripts: 'outside-only',
    virtualConsole: new VirtualConsole(),
  });
  window.eval(axe.source);
  // Contrast needs a layout, which jsdom lacks and we do not check either.
  await window.axe.run({
    resultTypes: ['violations'],
    iframes: false,
    preload: false,
    rules: { 'color-contrast': { enabled: false } },
  });
  window.close();
}

async function crawl({ urls, withAxe }: Crawl): Promise<number> {
  let handled = 0;
  const options = {
    respectRobotsTxtFile: true,
    // Otherwise it starts at one request at a time, and its idle polling would count against it.
    minConcurrency: withAxe ? 1 : 32,
    maxConcurrency: withAxe ? 1 : 32,
    requestHandlerTimeoutSecs: 600,
    async requestHandler(page: Page) {
      await (withAxe ? runAxe(page) : Promise.resolve(extract(page)));
      handled++;
    },
  };
  const crawler = new CheerioCrawler(options, new Configuration({ persistStorage: false }));
  const ms = await cpuMs(() => crawler.run(urls));
  if (handled < 0.95 * urls.length) throw new Error(`Crawlee read only ${handled} of ${urls.length} pages.`);
  return ms / handled;
}

answerJobs(crawl);
