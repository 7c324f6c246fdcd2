import { PageResult } from '@gotalt/contracts';
import { caveatOf } from './caveats';

const challenge = { condition: 'PAGE_CONDITION_BOT_CHALLENGE' };
const shell = { condition: 'PAGE_CONDITION_EMPTY_SHELL' };
const offSite = { endedOffSite: true };

it.each([
  [{}, undefined],
  [challenge, 'bot-challenge'],
  [shell, 'empty-shell'],
  [offSite, 'ended-off-site'],
  [{ ...offSite, ...challenge }, 'bot-challenge'],
  [{ ...offSite, ...shell }, 'empty-shell'],
])('gives a page with %j the caveat %s', (page, reason) => {
  expect(caveatOf(PageResult.create(page))?.reason).toBe(reason);
});
