import { LINK_ROLES } from '../aria/role-table';
import { remembering } from '../collections';
import type { Content } from '../content/content';
import type { ImageUse } from '../content/images';
import { isElement, isText, type Element } from '../dom/element';
import type { Page } from '../page';
import { REVIEW, WARNING } from '../rule-description';
import { hasWords, isBlank, plainWords, quote } from '../text';
import { isBareAddress, vocabularyOf } from '../words/vocabulary';
import type { Issue, Rule } from './rule';

const MAX_ALT_LENGTH = 200;
/** How many elements apart two images may be and still count as neighbours. */
const NEARBY_ELEMENTS = 10;

const FILE_NAME = /\.(?:avif|bmp|gif|heic|ico|jpe?g|png|svg|tiff?|webp)(?:\?\S*)?$/i;
const CAMERA_NAME = /^(?:img|dsc[fn]?|dcim|pxl|gopr|shutterstock|istock|adobestock|gettyimages)[ _-]?\d{3}[\w -]*$/i;
const DIMENSIONS = /^\d{1,5} ?[x×] ?\d{1,5}(?: ?px)?$/i;

type Described = ImageUse & { alt: string };

const altRule = { scope: 'alt-text', actRules: [], wcag: ['1.1.1'] } as const;

/** The images whose alt text is what a screen reader says. */
function described(page: Page, { images }: Content): Described[] {
  return images.filter(
    (image): image is Described =>
      !isBlank(image.alt) && image.element.role !== 'none' && page.names.of(image.element) === image.alt,
  );
}

/** Builds the check of a rule that judges each alt text by itself. `fault` completes "The alt text … ". */
function judging(fault: (image: Described, page: Page) => string | false | undefined): Rule['check'] {
  return function* (page, content): Iterable<Issue> {
    for (const image of described(page, content)) {
      const found = fault(image, page);
      if (found) yield { element: image.element, message: `The alt text ${quote(image.alt)} ${found}.` };
    }
  };
}

/** "oak-tree_2" for oak-tree_2.jpg. "Oak" for oak.jpg is a word, and so is "Coca-Cola". */
function repeatsFileStem({ alt, url }: Described): boolean {
  return /^[\w-]+$/.test(alt) && /_|-.*-|-\d|[a-z]\d{3}/.test(alt) && /^[^A-Z]|_/.test(alt) && url.includes(`/${alt}`);
}

const fileName: Rule = {
  ...altRule,
  id: 'alt-file-name',
  severity: WARNING,
  summary: 'Alt text is a file name, an address or dimensions.',
  advice: 'Say what the image shows or does, as you would to someone on the phone.',
  check: judging((image) => {
    if (isBareAddress(image.alt)) return 'is an address';
    if (DIMENSIONS.test(image.alt)) return 'gives only dimensions';
    return (FILE_NAME.test(image.alt) || CAMERA_NAME.test(image.alt) || repeatsFileStem(image)) && 'is a file name';
  }),
};

const placeholder: Rule = {
  ...altRule,
  id: 'alt-placeholder',
  severity: WARNING,
  summary: 'Alt text is a placeholder word, or only symbols.',
  advice: 'Say what the image shows or does, or use alt="" if it is only decoration.',
  check: judging(({ alt, element }) => {
    // Screen readers name an emoji, which makes it good alt text for a picture of itself.
    if (!hasWords(alt)) return !/\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(alt) && 'has only symbols';
    const isPlaceholder = vocabularyOf(element.language)?.isPlaceholder(plainWords(alt));
    return isPlaceholder && !CAMERA_NAME.test(alt) && 'does not say what the image shows';
  }),
};

const redundantOpening: Rule = {
  ...altRule,
  id: 'alt-redundant-opening',
  severity: REVIEW,
  summary: 'Alt text opens with words such as "image of".',
  advice: 'Screen readers already say that it is an image. Start with what it shows, unless the medium matters.',
  check: judging(
    ({ alt, element }) =>
      vocabularyOf(element.language)?.opensWithImage(plainWords(alt)) && 'says that this is an image',
  ),
};

const tooLong: Rule = {
  ...altRule,
  id: 'alt-too-long',
  severity: REVIEW,
  summary: `Alt text is longer than ${MAX_ALT_LENGTH} characters.`,
  advice: 'Keep the alt text to a sentence or two, and put the detail in the page, where everyone can use it.',
  check: judging(({ alt }) => alt.length > MAX_ALT_LENGTH && `is longer than ${MAX_ALT_LENGTH} characters`),
};

const sameAsNeighbour: Rule = {
  ...altRule,
  id: 'alt-same-as-nearby',
  severity: REVIEW,
  summary: 'Different images next to each other have the same alt text.',
  advice: 'Say what sets each image apart, or describe the first and give the rest alt="".',
  *check(page, content) {
    const latest = new Map<string, Described>();
    for (const image of described(page, content)) {
      const { element, alt, url } = image;
      const earlier = latest.get(alt.toLowerCase());
      latest.set(alt.toLowerCase(), image);
      if (earlier && earlier.url !== url && element.index - earlier.element.index <= NEARBY_ELEMENTS) {
        yield {
          element,
          message: `The alt text ${quote(alt)} is the same as that of a different image just before it.`,
          sharedText: alt.toLowerCase(),
        };
      }
    }
  },
};

/** Returns a function that gives the caption of the figure that an image is in. */
function captionReader(page: Page): (image: Element) => string {
  const captionOf = remembering((figure: Element | undefined) => {
    const caption = figure?.child('figcaption');
    return caption && !caption.hidden ? page.names.contentOf(caption) : '';
  });
  return (image) => {
    const container = image.ancestor(({ tagName }) => tagName === 'figure' || tagName === 'figcaption');
    return captionOf(container);
  };
}

/** The words that stand as text in a link, without its images. */
function wordsIn(element: Element, page: Page): string {
  page.budget.spend(element.childNodes.length);
  return element.childNodes
    .map((node) => (isText(node) ? node.value : isElement(node) && !node.hidden ? wordsIn(node, page) : ''))
    .join(' ');
}

const repeatsText: Rule = {
  ...altRule,
  id: 'alt-repeats-text',
  severity: REVIEW,
  summary: "Alt text repeats the image's caption, its title, or the text of its link or of the link beside it.",
  advice: 'Say what the other text does not. If nothing is left to say, keep the words in one place only.',
  *check(page, content) {
    const captionOf = captionReader(page);
    const linkWords = remembering((link: Element | undefined) => (link ? plainWords(wordsIn(link, page)) : ''));
    const { links } = content;
    let next = 0;

    for (const { element, alt } of described(page, content)) {
      const words = plainWords(alt);
      while ((links[next]?.element.index ?? Infinity) < element.index) next++;
      const own = element.ancestor(({ role = '' }) => LINK_ROLES.has(role));
      const beside = [links[next], links[next - (own ? 2 : 1)]].filter(
        (link) => link?.words === words && Math.abs(link.element.index - element.index) <= NEARBY_ELEMENTS / 2,
      );
      const others = [
        ['its caption', plainWords(captionOf(element))],
        ['its title', plainWords(element.attribute('title') ?? '')],
        ['the text of its link', linkWords(own)],
        ...beside.map((link) => ['the link beside it', linkWords(link?.element)]),
      ];
      const repeated = words && others.find(([, text]) => text === words)?.[0];
      if (repeated) yield { element, message: `The alt text ${quote(alt)} repeats ${repeated}.` };
    }
  },
};

const emptyInFigure: Rule = {
  ...altRule,
  id: 'alt-empty-in-figure',
  severity: REVIEW,
  summary: 'An image with a caption is marked as decorative.',
  advice: 'An image worth a caption is seldom decoration. Describe in its alt text what the caption leaves out.',
  *check(page, { images }) {
    const captionOf = captionReader(page);
    for (const { element, alt } of images) {
      const caption = alt === '' && element.role === 'none' && captionOf(element);
      if (caption) yield { element, message: `The image has empty alt text, but has the caption ${quote(caption)}.` };
    }
  },
};

export const ALT_QUALITY_RULES = [
  fileName,
  placeholder,
  redundantOpening,
  tooLong,
  sameAsNeighbour,
  repeatsText,
  emptyInFigure,
];
