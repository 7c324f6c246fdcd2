import { LINK_ROLES } from '../aria/role-table';
import { addTo } from '../collections';
import type { Content } from '../content/content';
import type { PageLink } from '../content/links';
import type { Page } from '../page';
import { REVIEW } from '../rule-description';
import { isTemplate, namedLaterTest } from '../rules/doubt';
import type { Issue } from '../rules/rule';
import { plainWords, quote } from '../text';
import { whatToWrite } from './advice';
import { USELESS } from './faults';
import { opensWithImage } from './lexicon';
import { namedImages, type NamedImage } from './named-images';
import { NearbyText } from './nearby-text';
import { countedTexts, pictureOf, sharedTexts, type SharedText } from './shared-text';
import { whyUseless } from './useless-text';

export const MAX_ALT_LENGTH = 200;
/** Fewer images than this can fairly share a text, such as the front and back of one product. */
export const MANY_PICTURES = 4;
/** How many elements apart two images may be and still count as neighbours. */
const NEARBY_ELEMENTS = 10;

export type AltRuleId =
  | 'alt-file-name'
  | 'alt-placeholder'
  | 'alt-same-on-many'
  | 'alt-same-as-nearby'
  | 'alt-repeats-text'
  | 'alt-too-long'
  | 'alt-redundant-opening';

export type AltIssue = Issue & { rule: AltRuleId };

/** Gives each image at most one issue, the gravest: rewriting its text is the remedy for all of them. */
export function judgeAltTexts(page: Page, content: Content): AltIssue[] {
  const nearby = new NearbyText(page);
  const judgeUse = uselessnessJudge(page, nearby);
  const useless = new Map<string, AltIssue[]>();
  const open = new Set<NamedImage>();

  for (const image of namedImages(page, content)) {
    const issue = judgeUse(image);
    if (issue) addTo(useless, `${issue.rule} ${issue.severity} ${issue.sharedText}`, issue);
    else open.add(image);
  }
  const issues = [...useless.values()].flatMap(asOne);
  const reportOnce = ({ images }: SharedText, issue: AltIssue | undefined): void => {
    if (!issue) return;
    issues.push(issue);
    for (const image of images) open.delete(image);
  };
  for (const series of countedTexts([...open])) reportOnce(series, onMany(series, ', with only its number changed'));
  for (const shared of sharedTexts([...open])) reportOnce(shared, onMany(shared) ?? onNeighbours(shared));

  const judgeWording = wordingJudge(content.links, nearby);
  for (const image of open) {
    const issue = image.isAlt && judgeWording(image);
    if (issue) issues.push(issue);
  }
  return issues;
}

function issueOf(rule: AltRuleId, { element, text, isAlt }: NamedImage, fault: string): AltIssue {
  return { rule, element, message: `The ${isAlt ? 'alt text' : 'text alternative'} ${quote(text)} ${fault}.` };
}

function uselessnessJudge(page: Page, nearby: NearbyText): (image: NamedImage) => AltIssue | undefined {
  const isBound = namedLaterTest(page);
  return (image) => {
    const why = whyUseless(image);
    if (!why) return undefined;
    const [rule, fault] = USELESS[why];
    const advice = whatToWrite(image, why, page, nearby);
    // Known by its text even when alone, so that it stays one issue while its images come and go.
    const issue = { ...issueOf(rule, image, fault), advice, sharedText: image.text.toLowerCase() };
    // A server that filled in the address has had its chance to fill in the text.
    const awaitsScript = isTemplate(image.text) && (image.url === '' || /\{\{|%7B/i.test(image.url));
    if (!awaitsScript && !isBound(image.element)) return issue;
    return { ...issue, message: `${issue.message} A script may replace it.`, severity: REVIEW };
  };
}

/** One useless text on several images has one cause, and is reported at the first of them. */
function asOne([first, ...others]: AltIssue[]): AltIssue[] {
  if (!first || others.length === 0) return first ? [first] : [];
  return [
    {
      ...first,
      message: `${first.message} It is on ${others.length + 1} images.`,
      advice: others.every(({ advice }) => advice === first.advice) ? first.advice : undefined,
    },
  ];
}

function onMany({ text, images: [first], subjects }: SharedText, proviso = ''): AltIssue | undefined {
  if (!first || subjects < MANY_PICTURES) return undefined;
  return {
    ...issueOf('alt-same-on-many', first, `is on ${subjects} different images${proviso}`),
    sharedText: text,
    // On real pages, so few were often portraits of one person, which their name fits.
    severity: subjects === MANY_PICTURES ? REVIEW : undefined,
  };
}

function onNeighbours({ text, images }: SharedText): AltIssue | undefined {
  const later = images.find((image, at) => {
    const earlier = images[at - 1];
    return (
      earlier &&
      image.element.index - earlier.element.index <= NEARBY_ELEMENTS &&
      pictureOf(earlier) !== pictureOf(image)
    );
  });
  const fault = 'is the same as that of a different image just before it';
  return later && { ...issueOf('alt-same-as-nearby', later, fault), sharedText: text };
}

/** The function that it returns must be given the images in document order. */
function wordingJudge(links: readonly PageLink[], nearby: NearbyText): (image: NamedImage) => AltIssue | undefined {
  let next = 0;

  const repeatedText = ({ element, words, control }: NamedImage): string | undefined => {
    while ((links[next]?.element.index ?? Infinity) < element.index) next++;
    const own = control !== element && LINK_ROLES.has(control?.role ?? '') ? control : undefined;
    const isEcho = (link: PageLink | undefined): boolean =>
      link?.words === words &&
      Math.abs(link.element.index - element.index) <= NEARBY_ELEMENTS / 2 &&
      nearby.wordsIn(link.element) === words;

    if (plainWords(nearby.captionOf(element)) === words) return 'its caption';
    if (plainWords(element.attribute('title') ?? '') === words) return 'its title';
    if (nearby.wordsIn(own) === words) return 'the text of its link';
    return [links[next], links[next - (own ? 2 : 1)]].some(isEcho) ? 'the link beside it' : undefined;
  };

  return (image) => {
    const repeated = image.words && repeatedText(image);
    if (repeated) return issueOf('alt-repeats-text', image, `repeats ${repeated}`);
    if (image.text.length > MAX_ALT_LENGTH)
      return issueOf('alt-too-long', image, `is longer than ${MAX_ALT_LENGTH} characters`);
    if (opensWithImage(image.words, image.language))
      return issueOf('alt-redundant-opening', image, 'says that this is an image');
    return undefined;
  };
}
