import { stableAddress } from '@gotalt/page-audit/fingerprint';
import { iconIn, looseAddress } from '@gotalt/page-audit/traits';
import { allOf, type Key, type Matching } from '../matching';
import type { Sighting } from './sighting';

const fingerprint: Key<Sighting> = ({ finding }) => finding.fingerprint;
const snippet: Key<Sighting> = ({ finding }) => finding.snippet;
const selector: Key<Sighting> = ({ finding }) => finding.selector;
const message: Key<Sighting> = ({ finding }) => finding.message;
const line: Key<Sighting> = ({ finding }) => String(finding.line);
const tag: Key<Sighting> = ({ finding }) => /^<[^\s/>]+/.exec(finding.snippet)?.[0].toLowerCase() ?? '';

/** The values of these attributes, as far as the snippet holds them whole. */
function values({ finding }: Sighting, attribute: RegExp): string[] {
  return [...finding.snippet.matchAll(attribute)].map(([, double, single, bare]) => double ?? single ?? bare ?? '');
}

const attribute = (names: string): RegExp =>
  new RegExp(`\\s(?:${names})=(?:"([^"]*)"|'([^']*)'|([^\\s"'>]+)(?=[\\s>]))`, 'gi');
const [ADDRESS, NAME, CLASS] = [attribute('href|src'), attribute('name'), attribute('class')];

/** What the snippet says that its element is. */
const subject: Key<Sighting> = (sighting) => {
  const address = values(sighting, ADDRESS).find((value) => !/^(?:#?$|javascript:)/i.test(value));
  if (address) return stableAddress(address.replaceAll('&amp;', '&'));
  return values(sighting, NAME)[0] ?? iconIn(values(sighting, CLASS).join(' '));
};
const gist: Key<Sighting> = (sighting) => looseAddress(subject(sighting));

/** A rule that reports a text once may show any of the elements that have it. */
const quotation: Key<Sighting> = ({ finding }) => /“.+”/.exec(finding.message)?.[0] ?? '';

const PREFERENCES = [message, snippet, selector, line];

/**
 * Pairs the findings of one rule where a release with another recipe for fingerprints made either. All that can be
 * compared is what is shown to people. It is enough for a page that has not changed, and in doubt it sees no change.
 */
export function matchBySource(matching: Matching<Sighting>): void {
  const pair = (key: Key<Sighting>): void => {
    matching.pair(key, PREFERENCES, ({ traits }) => !traits);
  };
  pair(allOf(snippet, selector));
  pair(snippet);
  pair(fingerprint);
  pair(allOf(tag, subject, message));
  pair(allOf(tag, gist, message));
  pair(allOf(tag, quotation));

  // A snippet that is cut may have lost its subject to a longer class. Two whole ones with different subjects differ.
  const isVague = (sighting: Sighting): boolean => !subject(sighting) || snippet(sighting).endsWith('…');
  if ([...matching.missing, ...matching.unknown].some(({ traits }) => !traits))
    matching.pair(tag, PREFERENCES, isVague);
}
