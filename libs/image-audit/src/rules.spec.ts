import { changedBetween, EDITION } from '@gotalt/page-audit/editions';
import { IMAGE_RULES } from './rules';

const OF_EDITION_1 = [
  'image-broken',
  'image-empty',
  'image-unavailable',
  'image-oversized',
  'image-spacer-alt',
  'image-large-decorative',
  'image-text-not-in-alt',
  'image-alt-ai-review',
];

it('has no rule that was added or withdrawn without an edition that lists it', () => {
  const isUnlisted = (rule) => !changedBetween(undefined, EDITION)(rule);
  const ids = IMAGE_RULES.map(({ id }) => id);
  expect(ids.filter(isUnlisted).sort()).toEqual(OF_EDITION_1.filter(isUnlisted).sort());
});
