import type { Traits } from '@gotalt/page-audit/traits';
import { allOf, type Key, type Matching } from '../matching';
import type { Sighting } from './sighting';

function trait(name: keyof Traits): Key<Sighting> {
  return ({ traits }) => traits?.[name] ?? '';
}

const name = trait('name');
const gist = trait('gist');
const content = trait('content');
const markup = trait('markup');
const region = trait('region');
const caption = trait('caption');
const placeInRow = trait('placeInRow');
const selector: Key<Sighting> = ({ finding }) => finding.selector;
const neighbours = allOf(trait('before'), trait('after'));
const unnamed: Key<Sighting> = (sighting) => (name(sighting) ? '' : 'unnamed');

/** Which of several look-alikes is which: by what moves with an element first, and by its position last. */
const PREFERENCES = [
  allOf(region, caption, markup),
  content,
  caption,
  markup,
  neighbours,
  region,
  placeInRow,
  selector,
];

/** Pairs the findings of one rule by what their elements are and where they stand. */
export function matchByTraits(matching: Matching<Sighting>): void {
  const kind = kindWithin(matching);
  const pair = (keys: Key<Sighting>[], isEither?: (sighting: Sighting) => boolean): void => {
    matching.pair(allOf(kind, ...keys), PREFERENCES, isEither);
  };

  // It says of itself what it did, wherever it stands now.
  pair([name]);
  pair([unnamed, content]);

  // Its address has a new token, or it shows the same thing beside the same words.
  for (const place of [caption, selector, markup])
    pair([gist, place, ...(place === markup ? [region, placeInRow] : [])]);
  pair([content, caption]);

  // It stands where it stood. Two elements that plainly say different things of themselves are never one.
  const saysLittle = (sighting: Sighting): boolean => !gist(sighting);
  pair([unnamed, caption]);
  for (const place of [caption, neighbours, selector]) pair([place, placeInRow], saysLittle);

  // It has moved, or the words around it have changed.
  for (const looks of [allOf(region, markup), markup, region]) pair([unnamed, looks]);
}

/**
 * What any two findings must share to be one. If no element of their tag has moved, that includes the caption: a
 * look-alike that now fails under another caption is another element, and the first was mended.
 */
function kindWithin({ missing, unknown }: Matching<Sighting>): Key<Sighting> {
  const [kind, peers] = [trait('kind'), trait('peers')];
  const earlier = new Set(missing.map(peers));
  const unmoved = new Set(unknown.map(peers).filter((digest) => digest && earlier.has(digest)));
  return (sighting) => kind(sighting) + (unmoved.has(peers(sighting)) ? caption(sighting) : '');
}
