import { changesInWords, changeTable, compareFiles } from '@gotalt/robots-tester';
import { counted } from '@gotalt/wording';
import { EXIT, type ExitCode } from '../../exit';
import { printNotes, printResults, ruleInWords, verdictJson, verdictPiece, type FormatOptions } from './print-results';
import {
  badUsage,
  readAddressesGiven,
  readersFor,
  readRules,
  requireAllTested,
  requireOneStandardInput,
  type ListOptions,
} from './read-inputs';

export interface DiffOptions extends FormatOptions, ListOptions {
  crawler?: string;
  examples?: boolean;
  failOn?: 'change' | 'blocked';
}

const MAX_CRAWLERS_LISTED = 5;

export async function runDiff(
  sources: { current: string; proposed: string },
  typed: string[],
  options: DiffOptions,
): Promise<ExitCode> {
  const { crawler, examples, failOn } = options;
  requireOneStandardInput(sources.current, sources.proposed, options.urls);
  const readers = crawler === undefined ? undefined : readersFor(crawler);
  const current = await readRules(sources.current);
  const proposed = await readRules(sources.proposed);
  const list = await readAddressesGiven(typed, options, current.live);

  const addresses = list.tested.map(({ address }) => address);
  const comparison = compareFiles(current.content, proposed.content, { addresses, examples, readers });
  const { changes, addressCount, limits } = comparison;
  printNotes(limits);

  printResults(options, {
    json: () => ({
      changes: changes.map((change) => ({
        ...change,
        before: verdictJson(change.before),
        after: verdictJson(change.after),
      })),
      addressCount,
      unusable: list.unusable,
      left: list.left,
      notes: [...list.notes, ...limits],
    }),
    csv: () => changeTable(changes),
    text(lines) {
      if (addresses.length === 0)
        lines.add(0, [['Comparing the home page and an example of each changed rule.', 'faint']]);
      for (const { url, crawlers, before, after } of changes) {
        lines.gap();
        lines.add(0, [[url, 'strong'], `for ${crawlersInWords(crawlers)}`]);
        lines.add(11, [verdictPiece(before.allowed), [`· ${ruleInWords(before)}`, 'faint']], 'now');
        lines.add(11, [verdictPiece(after.allowed), [`· ${ruleInWords(after)}`, 'faint']], 'proposed');
      }
      lines.gap();
      lines.add(0, [[`${changesInWords(comparison)}.`, 'strong']]);
    },
  });

  if (!failOn) return EXIT.done;
  if (changes.some(({ after }) => failOn === 'change' || !after.allowed)) return EXIT.condition;
  requireAllTested(list);
  if (limits.length > 0) throw badUsage('--fail-on cannot pass, because the comparison was not complete.');
  return EXIT.done;
}

function crawlersInWords(names: readonly string[]): string {
  if (names.length <= MAX_CRAWLERS_LISTED) return names.join(', ');
  const listed = names.slice(0, MAX_CRAWLERS_LISTED - 1);
  return `${listed.join(', ')} and ${counted(names.length - listed.length, 'other')}`;
}
