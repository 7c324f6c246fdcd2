import type { Traits } from '@gotalt/page-audit/traits';
import { pairLikeliest, type Clue, type Matching } from '../matching';
import type { Sighting } from './sighting';

type Fact = keyof Traits | 'selector';

/** Which of several look-alikes is which: by what moves with an element first, and by its position last. */
const WEIGHTS: [Fact, number][] = [
  ['name', 8],
  ['gist', 4],
  ['content', 4],
  ['caption', 4],
  ['before', 2],
  ['after', 2],
  ['markup', 2],
  ['landmarks', 2],
  ['purpose', 2],
  ['placeInRow', 1],
  ['placeAmongPeers', 2],
  ['selector', 1],
  ['kind', 1],
];

function factOf({ traits, finding }: Sighting, fact: Fact): string {
  if (!traits) return '';
  return fact === 'selector' ? finding.selector : traits[fact];
}

const CLUES = WEIGHTS.map(([fact, weight]): Clue<Sighting> => ({ key: (sighting) => factOf(sighting, fact), weight }));

/** Pairs the findings of one rule by what their elements are and where they stand. */
export function matchByTraits(matching: Matching<Sighting>): Matching<Sighting> {
  const { missing, unknown } = matching;
  const onBothSides = (fact: Fact): ((sighting: Sighting) => boolean) => {
    const earlier = new Set(missing.map((sighting) => factOf(sighting, fact)));
    const both = new Set(unknown.map((sighting) => factOf(sighting, fact)).filter((value) => earlier.has(value)));
    return (sighting) => both.has(factOf(sighting, fact));
  };
  const hasLastingMarkup = onBothSides('markup');
  /** Where one address of a family has lasted, those that differ from it differ in more than a token. */
  const lastingFamilies = new Set(missing.filter(onBothSides('name')).map((sighting) => factOf(sighting, 'gist')));

  return pairLikeliest(matching, CLUES, (before, now) => {
    const has = (fact: Fact): boolean => factOf(before, fact) !== '' && factOf(now, fact) !== '';
    const same = (fact: Fact): boolean => has(fact) && factOf(before, fact) === factOf(now, fact);
    const differs = (fact: Fact): boolean => has(fact) && !same(fact);
    const isByTheSameWords = same('caption') || same('before') || same('after');

    if (!same('kind')) return false;
    // Nothing of its kind has moved, so one look-alike was mended and another broken.
    if (same('peers') && differs('caption')) return false;
    if (same('name')) return true;

    if (differs('gist')) return same('content') && same('caption');
    if (same('gist'))
      return isByTheSameWords || same('selector') || same('content') || !lastingFamilies.has(factOf(now, 'gist'));
    if (same('content')) return true;

    const standsWhereItStood = same('placeInRow') && (same('caption') || (same('before') && same('after')));
    if (standsWhereItStood || same('selector')) return true;
    if (differs('name')) return false;
    if (same('placeAmongPeers') && same('peerCount')) return true;
    if (differs('purpose')) return same('caption') && same('markup');
    if (isByTheSameWords) return true;

    // It has moved, unless the page has gained or lost an element like it.
    if (same('markup')) return same('lookAlikeCount');
    const isRestyled = !hasLastingMarkup(before) && !hasLastingMarkup(now);
    return isRestyled && same('peerCount') && same('landmarks');
  });
}
