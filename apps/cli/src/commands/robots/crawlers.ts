import type { Lines } from '@gotalt/report/terminal';
import { parseRobots } from '@gotalt/robots-rules';
import {
  CATEGORY_NAMES,
  CRAWLERS,
  quirksOf,
  readersNamed,
  rulesOf,
  verdictTable,
  type Crawler,
} from '@gotalt/robots-tester';
import { EXIT, type ExitCode } from '../../exit';
import {
  printResults,
  ruleInWords,
  VERDICT_INDENT,
  verdictJson,
  verdictPiece,
  type FormatOptions,
} from './print-results';
import { badUsage, readAddressesGiven, readRules } from './read-inputs';

export interface CrawlersOptions extends FormatOptions {
  failOn?: 'blocked';
}

export async function runCrawlers(
  source: string | undefined,
  typed: string | undefined,
  options: CrawlersOptions,
): Promise<ExitCode> {
  if (source === undefined) {
    if (options.failOn) throw badUsage('--fail-on needs a robots.txt file to test.');
    printCatalogue(options);
    return EXIT.done;
  }

  const { content, live, defaultAddress } = await readRules(source);
  const { tested } = await readAddressesGiven(typed === undefined ? [] : [typed], {}, live);
  const url = tested[0]?.address ?? defaultAddress;
  const robots = parseRobots(content);
  const verdicts = CRAWLERS.flatMap((crawler) =>
    readersNamed(crawler.name).map((reader) => ({ crawler, reader, decision: rulesOf(robots, reader).decide(url) })),
  );
  const blocked = new Set(verdicts.flatMap(({ crawler, decision }) => (decision.allowed ? [] : crawler)));

  printResults(options, {
    json: () => ({
      url,
      crawlers: verdicts.map(({ crawler, reader, decision }) => ({
        ...crawler,
        mode: reader.mode,
        ...verdictJson(decision),
      })),
      live,
    }),
    csv: () => verdictTable(verdicts.map(({ reader, decision }) => ({ url, crawler: reader.label, decision }))),
    text(lines) {
      addByCategory(lines, verdicts, ({ crawler, reader, decision }) => {
        const caveat = crawler.mayNotObey ? '· may not obey' : crawler.controlToken && '· control token';
        lines.add(
          VERDICT_INDENT,
          [reader.label, decision.rule && [`· ${ruleInWords(decision)}`, 'faint'], caveat && [caveat, 'warning']],
          verdictPiece(decision.allowed),
        );
      });
      lines.gap();
      lines.add(0, [[`${url} is blocked for ${blocked.size} of ${CRAWLERS.length} crawlers.`, 'strong']]);
    },
  });
  return options.failOn && blocked.size > 0 ? EXIT.condition : EXIT.done;
}

function printCatalogue(options: FormatOptions): void {
  printResults(options, {
    json: () => ({ crawlers: CRAWLERS }),
    csv: () => [
      ['Crawler', 'Operator', 'Category', 'Purpose', 'Notes', 'Source'],
      ...CRAWLERS.map((each) => [
        each.name,
        each.operator,
        each.category,
        each.purpose,
        quirksOf(each).join(' '),
        each.source,
      ]),
    ],
    text(lines) {
      const entries = CRAWLERS.map((crawler) => ({ crawler }));
      addByCategory(lines, entries, ({ crawler }) => {
        lines.add(0, [[crawler.name, 'strong'], `(${crawler.operator}) ${crawler.purpose}.`]);
        lines.add(2, quirksOf(crawler));
        lines.add(2, [[crawler.source ?? '', 'faint']]);
      });
    },
  });
}

function addByCategory<Entry extends { crawler: Crawler }>(
  lines: Lines,
  entries: Entry[],
  add: (entry: Entry) => void,
): void {
  for (const [category, title] of Object.entries(CATEGORY_NAMES)) {
    lines.heading(title);
    entries.filter(({ crawler }) => crawler.category === category).forEach(add);
  }
}
