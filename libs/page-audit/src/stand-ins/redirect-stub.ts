import { cut } from '@gotalt/wording';
import { isWebAddress, withoutFragment } from '../content/addresses';
import { RESULT_LIMITS } from '../limits';
import type { Page } from '../page';
import type { OwnContent } from './own-content';

const MAX_TEXT = 300;
/** After a longer delay, the page was meant to be read. */
const MAX_DELAY_SECONDS = 10;
/** A stub that leaves at once may have a logo and a link or two, for browsers that stay. */
const MAX_ITEMS_IF_INSTANT = 2;
const MAX_SCRIPT_LENGTH = 500;

/** HTML's "shared declarative refresh steps", for a value that names an address. */
const REFRESH = /^\s*(?=[\d.])(\d*)[\d.]*(?:\s*[;,]|\s)\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.+))/i;
/** A script that does nothing else, once its white space is gone. */
const LEAVING =
  /^(?:window\.onload=(?:function\(\)|\(\)=>)\{)?(?:(?:window|document|top|self)\.)*location(?:(?:\.href)?=|\.(?:replace|assign)\()(["'])([^"']+)\1[);}]*$/;

interface Redirect {
  address: string;
  seconds: number;
}

/** Where a page sends the browser, if that is all it does. */
export function stubTargetOf(page: Page, { text, items }: OwnContent): string | undefined {
  const redirect = text <= MAX_TEXT ? (byRefresh(page) ?? byScript(page)) : undefined;
  if (!redirect?.address || redirect.seconds > MAX_DELAY_SECONDS) return undefined;
  const target = page.resolve(redirect.address)?.href;
  if (!target || withoutFragment(target) === page.url?.href) return undefined;

  const others = items.filter((item) => page.resolve(item.attribute('href') ?? '')?.href !== target);
  if (others.length > (redirect.seconds === 0 ? MAX_ITEMS_IF_INSTANT : 0)) return undefined;
  return cut(isWebAddress(target) ? target : redirect.address, RESULT_LIMITS.address);
}

function byRefresh(page: Page): Redirect | undefined {
  const meta = page.tagged('meta').find((element) => element.keyword('http-equiv') === 'refresh');
  const [, delay, ...spellings] = REFRESH.exec(meta?.attribute('content')?.slice(0, RESULT_LIMITS.address) ?? '') ?? [];
  return delay === undefined ? undefined : { seconds: Number(delay), address: spellings.join('').trim() };
}

function byScript(page: Page): Redirect | undefined {
  for (const { ownText } of page.tagged('script')) {
    const address = ownText.length <= MAX_SCRIPT_LENGTH && LEAVING.exec(ownText.replace(/\s+/g, ''))?.[2];
    if (address) return { seconds: 0, address };
  }
  return undefined;
}
