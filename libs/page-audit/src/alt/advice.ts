import { LINK_ROLES } from '../aria/role-table';
import type { Page } from '../page';
import type { NamedImage } from './named-images';
import type { NearbyText } from './nearby-text';
import type { Uselessness } from './useless-text';

const ADVICE = {
  besideText:
    'Its link or button has text of its own. Mark the image as decorative (alt=""), unless it adds to that text.',
  button: 'Say what the button does, such as "Search" or "Close", and not what it looks like.',
  homeLogo: 'Give the name of the site, such as "Oak Nurseries home".',
  logo: 'Say whose logo it is, such as "Oak Nurseries".',
  link: 'Say where the link leads, such as the name of the product or the title of the article.',
  icon: 'Say what the icon means, such as "In stock". If the text beside it says that, mark it as decorative (alt="").',
  decoration: 'If it is only decoration, as it seems, use alt="". Otherwise say what it shows.',
  person: 'Give the name of the person. If that stands beside the picture, use alt="".',
  product: 'Name the product and what this view shows, such as "Blue linen shirt, from the back".',
  chart: 'Say what the chart shows, such as "Sales doubled from May to July", and give its figures in the page.',
  screenshot: 'Say what the screen shows that the reader needs, such as "The Save button, under Settings".',
  slide: 'Give the words on the slide, or say what it shows. Its place in the row tells nothing.',
  captioned: 'Say what can be seen that the caption leaves out.',
  other: 'Say what the image shows, as you would to someone on the phone. If it is only decoration, use alt="".',
};

const FIRST_STEP: Partial<Record<Uselessness, string>> = {
  unfilled: 'Correct the template, or add the missing translation.',
  'load-notice': 'A screen reader says this even when the image has loaded.',
  credit: 'Move the credit to a caption.',
  'machine-text': 'Replace it with words of your own.',
};

const LOGO = /logo|wordmark/i;

/** Tried in order on the image's text, class and file name. */
const SIGNS: readonly [RegExp, string][] = [
  [/spacer|divider|separator|decorat|tracking|background|\bbg\b/i, ADVICE.decoration],
  [/avatar|profil|perfil|headshot|aut[ho]+r\b|\buser|member|testimonial/i, ADVICE.person],
  [/\bi[ck]on/i, ADVICE.icon],
  [/produ[ckti]|prodotto/i, ADVICE.product],
  [/chart|\bgraph\b|diagram/i, ADVICE.chart],
  [/screen ?shot|bildschirm|\bcaptur[ae]|scherm|zrzut|skarm/i, ADVICE.screenshot],
  [/slide|carousel|diapo/i, ADVICE.slide],
];

/** What to write in place of a useless text, by what the image is for. */
export function whatToWrite(image: NamedImage, why: Uselessness, page: Page, nearby: NearbyText): string {
  const advice = byPurpose(image, page, nearby);
  const fitted = image.element.is('img') ? advice : advice.replace('alt=""', 'aria-hidden="true"');
  return [FIRST_STEP[why], fitted].filter(Boolean).join(' ');
}

/** The same for an image whose place in a page is not known. */
export function whatToWriteAlone(words: string, why: Uselessness): string {
  const advice = LOGO.test(words) ? ADVICE.logo : (adviceBySign(words) ?? ADVICE.other);
  return [FIRST_STEP[why], advice].filter(Boolean).join(' ');
}

function adviceBySign(clue: string): string | undefined {
  return SIGNS.find(([sign]) => sign.test(clue))?.[1];
}

function byPurpose({ element, words, url, control, isSmall }: NamedImage, page: Page, nearby: NearbyText): string {
  const fileName = url.startsWith('data:') ? '' : url.slice(url.lastIndexOf('/') + 1);
  const clues = [words, element.attribute('class') ?? '', fileName].map((clue) => clue.slice(0, 200));
  const isLogo = clues.some((clue) => LOGO.test(clue));

  if (control) {
    if (nearby.wordsIn(control)) return ADVICE.besideText;
    if (!LINK_ROLES.has(control.role ?? '')) return ADVICE.button;
    const href = control.attribute('href') ?? '';
    if (isLogo) return leadsHome(href, page) ? ADVICE.homeLogo : ADVICE.logo;
    // A link to the larger picture has no other destination to name.
    if (!/\.(?:avif|gif|jpe?g|png|webp)(?:$|\?)/i.test(href)) return ADVICE.link;
  }
  if (isLogo) return ADVICE.logo;
  for (const clue of clues) {
    const advice = adviceBySign(clue);
    if (advice) return advice;
  }
  if (isSmall) return ADVICE.icon;
  return nearby.captionOf(element) ? ADVICE.captioned : ADVICE.other;
}

function leadsHome(href: string, page: Page): boolean {
  const target = page.resolve(href);
  return target?.host === page.url?.host && /^\/(?:[a-z]{2}\/?|index\.\w+)?$/.test(target?.pathname ?? '');
}
