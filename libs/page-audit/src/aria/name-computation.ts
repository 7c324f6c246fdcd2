import { cut } from '@gotalt/wording';
import { remembering } from '../collections';
import { generatedText } from '../css/generated-text';
import { isInline } from '../css/inline';
import { isNeverDrawn } from '../css/never-drawn';
import type { Styles } from '../css/styles';
import type { Document } from '../dom/document';
import { isElement, isText, type Element } from '../dom/element';
import { PAGE_LIMITS, RESULT_LIMITS } from '../limits';
import type { Screens } from '../screens';
import { isBlank, squeeze, tidy, unlessBlank } from '../text';
import type { AccessibilityTree } from './accessibility-tree';
import { isDetailsSummary } from './focus';
import { captionOf, controlValue, lastResortName, nativeName } from './native-names';
import { NAMED_BY_CONTENT } from './role-table';

interface Walk {
  /** The element being named, which is no part of its own label. */
  named: Element | undefined;
  /** aria-labelledby is followed once, which is why a cycle ends. */
  inReference: boolean;
  /** A hidden label counts, with all that is in it. */
  includeHidden: boolean;
}

const CONTENT: Walk = { named: undefined, inReference: false, includeHidden: false };

/** Names on one screen, by the W3C's Accessible Name and Description Computation 1.2, whose steps are cited below. */
export class NameComputation {
  private depth = 0;

  /** An element's accessible name; empty if it has none. */
  readonly of = remembering((element: Element) => {
    const takesContent = NAMED_BY_CONTENT.has(element.role ?? '') || isDetailsSummary(element);
    const name =
      this.labelledByText(element) ??
      unlessBlank(element.attribute('aria-label')) ??
      this.labelText(element) ??
      unlessBlank(nativeName(element, this.document)) ??
      (takesContent ? unlessBlank(this.plainContent(element)) : undefined) ??
      lastResortName(element);
    return cut(tidy(name ?? ''), RESULT_LIMITS.text);
  });

  private readonly plainContent = remembering((element: Element) => this.content(element, CONTENT));

  private readonly referredText = remembering((label: Element) =>
    bounded(this.text(label, { named: undefined, inReference: true, includeHidden: label.hiddenOn(this.screen) })),
  );

  constructor(
    private readonly document: Document,
    private readonly styles: Styles,
    private readonly tree: AccessibilityTree,
    private readonly labels: ReadonlyMap<Element, Element[]>,
    private readonly screen: Screens,
  ) {}

  /** What a screen reader finds inside an element. */
  contentOf(element: Element): string {
    return cut(tidy(this.plainContent(element)), RESULT_LIMITS.text);
  }

  /** The text of the elements that aria-describedby names. */
  descriptionOf(element: Element): string {
    return this.join(this.document.referredToBy(element, 'aria-describedby'), this.referredText) ?? '';
  }

  /** Step 2B. */
  private labelledByText(element: Element): string | undefined {
    if (element.ariaAttributes.length === 0) return undefined;
    return this.join(this.document.referredToBy(element, 'aria-labelledby'), (label) =>
      label === element ? this.ownLabel(element) : this.referredText(label),
    );
  }

  /** An element that lists itself in aria-labelledby gives what would have named it otherwise, never its value. */
  private ownLabel(element: Element): string {
    return (
      unlessBlank(element.attribute('aria-label')) ??
      this.labelText(element) ??
      nativeName(element, this.document) ??
      this.content(element, { named: undefined, inReference: true, includeHidden: false })
    );
  }

  /** Step 2E, for label and caption elements. */
  private labelText(element: Element): string | undefined {
    const caption = captionOf(element);
    const labels = caption ? [caption] : this.labels.get(element);
    const textOf = (label: Element): string =>
      this.text(label, { named: element, inReference: false, includeHidden: label.hiddenOn(this.screen) });
    return labels && this.join(labels, textOf);
  }

  private join(labels: Element[], textOf: (label: Element) => string): string | undefined {
    let text = '';
    for (const label of labels) {
      if (text.length > RESULT_LIMITS.text) break;
      const part = textOf(label);
      if (!isBlank(part)) text += ` ${part}`;
    }
    return text || undefined;
  }

  /** Step 2, for an element met on the way to another's name. */
  private text(element: Element, walk: Walk): string {
    if (element === walk.named) return ' ';
    if (element.hiddenOn(this.screen) && !walk.includeHidden) {
      // Step 2A. Visibility is the one way of hiding that a descendant can undo.
      return element.undisplayedOn & this.screen || element.ariaHidden || element.inert
        ? ''
        : this.content(element, walk);
    }

    const isDecorative = element.role === 'none';
    const alternative =
      (walk.inReference ? undefined : this.labelledByText(element)) ??
      unlessBlank(controlValue(element, this.document)) ??
      unlessBlank(element.attribute('aria-label')) ??
      (isDecorative ? undefined : unlessBlank(nativeName(element, this.document)));
    if (alternative !== undefined) return ` ${alternative} `;

    const content = walk === CONTENT ? this.plainContent(element) : this.content(element, walk);
    const tooltip = isDecorative || !isBlank(content) ? undefined : lastResortName(element);
    if (tooltip !== undefined) return ` ${tooltip} `;
    return isInline(element, this.styles, this.screen) ? content : ` ${content} `;
  }

  /** Step 2F. */
  private content(element: Element, walk: Walk): string {
    // Only aria-owns and aria-labelledby can lead deeper than a page may nest.
    if (this.depth > PAGE_LIMITS.depth || element.is('iframe')) return '';
    this.depth++;
    const showsText = walk.includeHidden || !element.hiddenOn(this.screen);
    let text = showsText ? generatedText(element, this.styles, 'before', this.screen) : '';

    for (const node of this.tree.childNodesOf(element)) {
      let part = '';
      if (isElement(node)) part = isNeverDrawn(node) ? '' : this.text(node, walk);
      else if (showsText && isText(node)) part = node.value;
      this.document.budget.spend(1 + (part.length >> 6));
      text += part;
      if (text.length > 2 * RESULT_LIMITS.text) text = squeeze(text);
      if (text.length > 2 * RESULT_LIMITS.text) break;
    }

    this.depth--;
    return bounded(showsText ? text + generatedText(element, this.styles, 'after', this.screen) : text);
  }
}

/** Long enough that the finished name still shows that it was cut. */
function bounded(text: string): string {
  return text.length > RESULT_LIMITS.text ? cut(squeeze(text), RESULT_LIMITS.text + 10) : text;
}
