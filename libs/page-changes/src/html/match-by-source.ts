import { stableAddress } from '@gotalt/page-audit/fingerprint';
import { iconIn, looseAddress } from '@gotalt/page-audit/traits';
import { pairLikeliest, type Clue, type Matching } from '../matching';
import type { Sighting } from './sighting';

interface Source extends Record<Fact, string> {
  /** Whether the element has an address or a field name. Unknown if the snippet is cut before either. */
  isNamed: boolean | undefined;
}

type Fact = keyof typeof WEIGHTS;

const WEIGHTS = {
  snippet: 8,
  subject: 8,
  gist: 4,
  quotation: 4,
  selector: 2,
  fingerprint: 2,
  message: 1,
  line: 1,
  tag: 1,
};

const attribute = (names: string): RegExp =>
  new RegExp(`\\s(?:${names})=(?:"([^"]*)"|'([^']*)'|([^\\s"'>]+)(?=[\\s>]))`, 'gi');
const [ADDRESS, NAME, CLASS] = [attribute('href|src'), attribute('name'), attribute('class')];

/**
 * Pairs the findings of one rule where a release with another recipe for fingerprints made either. Little can be
 * compared but what is shown to people. It is enough for a page that has not changed, and in doubt it sees no change.
 */
export function matchBySource(matching: Matching<Sighting>): Matching<Sighting> {
  const left = [...matching.missing, ...matching.unknown];
  if (left.every(({ traits }) => traits)) return matching;

  const sources = new Map(left.map((sighting) => [sighting, sourceOf(sighting)]));
  const factOf = (sighting: Sighting, fact: Fact): string => sources.get(sighting)?.[fact] ?? '';
  const clues = Object.entries(WEIGHTS).map(([fact, weight]): Clue<Sighting> => ({
    key: (sighting) => factOf(sighting, fact as Fact),
    weight,
  }));

  return pairLikeliest(matching, clues, (before, now) => {
    const same = (fact: Fact): boolean => factOf(now, fact) !== '' && factOf(before, fact) === factOf(now, fact);
    if (before.traits && now.traits) return false;
    if (same('fingerprint') || same('snippet')) return true;
    if (!same('tag')) return false;
    if (same('subject') || same('gist') || same('quotation')) return true;

    // A snippet that is cut may have lost its subject to a longer class, and a restyle may take an icon's class away.
    const named = [before, now].map((sighting) => sources.get(sighting)?.isNamed);
    if (named.includes(undefined)) return true;
    return !named.includes(true) && !(factOf(before, 'subject') && factOf(now, 'subject'));
  });
}

function sourceOf({ finding }: Sighting): Source {
  const { snippet, selector, message, line, fingerprint, fingerprintV1 } = finding;
  /** As far as the snippet holds them whole. */
  const values = (pattern: RegExp): string[] =>
    [...snippet.matchAll(pattern)].map(([, double, single, bare]) => double ?? single ?? bare ?? '');
  const address = values(ADDRESS)
    .find((value) => !/^(?:#?$|javascript:)/i.test(value))
    ?.replaceAll('&amp;', '&');
  const name = address ? stableAddress(address) : values(NAME)[0];
  return {
    isNamed: name === undefined && snippet.endsWith('…') ? undefined : name !== undefined,
    snippet,
    subject: name ?? iconIn(values(CLASS).join(' ')),
    gist: address ? looseAddress(address) : '',
    // A rule that reports a text once may show any of the elements that have it.
    quotation: /“.+”/.exec(message)?.[0] ?? '',
    selector,
    fingerprint: fingerprintV1 ?? fingerprint,
    message,
    line: String(line),
    tag: /^<[^\s/>]+/.exec(snippet)?.[0].toLowerCase() ?? '',
  };
}
