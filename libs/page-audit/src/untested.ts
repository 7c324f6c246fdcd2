import { REVIEW, type RuleDescription } from './rule-description';
import { CRITERIA } from './wcag';

const CONTRAST = '1.4.3';

/** Says which criteria of levels A and AA none of these rules can find a fault under. */
export function untestedNote(rules: readonly RuleDescription[]): string {
  const judging = rules.filter(({ severity }) => severity !== REVIEW);
  const tested = new Set(judging.flatMap(({ wcag, related = [] }) => [...wcag, ...related]));
  const all = [...CRITERIA.A, ...CRITERIA.AA].sort((one, other) => one.localeCompare(other, 'en', { numeric: true }));
  const [some, none] = [all.filter((each) => tested.has(each)), all.filter((each) => !tested.has(each))];
  if (some.length < all.length / 4) {
    return `Of the WCAG 2.2 criteria of levels A and AA, only ${some.join(', ')} ${some.length === 1 ? 'was' : 'were'} tested, and in part. The rest were not tested.`;
  }
  const contrast = tested.has(CONTRAST) ? ` Nor was ${CONTRAST} on a page that links a stylesheet.` : '';
  return `These WCAG 2.2 criteria of levels A and AA were not tested: ${none.join(', ')}.${contrast} The rest were tested in part.`;
}
