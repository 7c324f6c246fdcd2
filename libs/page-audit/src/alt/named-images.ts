import { CHILDREN_PRESENTATIONAL, LINK_ROLES } from '../aria/role-table';
import { remembering } from '../collections';
import type { Content } from '../content/content';
import type { Element } from '../dom/element';
import type { Page } from '../page';
import { plainWords } from '../text';
import { inSeries } from './counters';
import type { TextAlternative } from './useless-text';

/** An image, with what a screen reader says for it. */
export interface NamedImage extends TextAlternative {
  element: Element;
  /** The link or button that it is, or is in. */
  control: Element | undefined;
  /** The text is its alt attribute, rather than an aria-label or a title. */
  isAlt: boolean;
  /** The markup gives it the size of an icon. */
  isSmall: boolean;
}

const ICON_PIXELS = 48;
const CONTROL_ROLES = new Set([...LINK_ROLES, 'button', 'menuitem', 'tab']);

/** Every image that has a text alternative, in document order: img, image buttons, image maps, SVG and role="img". */
export function namedImages(page: Page, content: Content): NamedImage[] {
  const controlAt: (element: Element | undefined) => Element | undefined = remembering(
    (element) => element && (CONTROL_ROLES.has(element.role ?? '') ? element : controlAt(element.parent)),
  );
  const drawn = page
    .withRole('img', 'graphics-document', 'graphics-symbol')
    // Inside a button with a label of its own, a drawing's title is never read.
    .filter((element) => !element.is('img') && !isOverridden(controlAt(element)));
  const areas = page.shown('area').filter((area) => area.has('href'));

  const named: NamedImage[] = [];
  const add = (element: Element, url: string, alt: string | undefined): void => {
    const text = element.role === 'none' ? '' : page.names.of(element);
    if (!text) return;
    const control = controlAt(element);
    const isSmall = isIconSized(element);
    const mayBeLabel = control !== undefined || isSmall || !element.is('img');
    const { language } = element;
    named.push({
      element,
      text,
      words: plainWords(text),
      url,
      language,
      control,
      isAlt: text === alt,
      isSmall,
      mayBeLabel,
      isInSeries: false,
    });
  };
  for (const { element, url, alt } of content.images) add(element, url, alt);
  for (const element of [...drawn, ...areas]) add(element, '', element.attribute('alt'));

  const counted = inSeries(named.map(({ words }) => words));
  for (const image of named) image.isInSeries = counted.has(image.words);
  return named.sort((one, other) => one.element.index - other.element.index);
}

function isOverridden(control: Element | undefined): boolean {
  return CHILDREN_PRESENTATIONAL.has(control?.role ?? '') && (control?.has('aria-label') ?? false);
}

function isIconSized(image: Element): boolean {
  return ['width', 'height'].some((side) => {
    const size = image.attribute(side) ?? '';
    return /^\d+(?:px)?$/.test(size) && parseInt(size, 10) <= ICON_PIXELS;
  });
}
