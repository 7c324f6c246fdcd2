import { remembering } from '../collections';
import { isElement, isText, type Element } from '../dom/element';
import type { Page } from '../page';
import { plainWords } from '../text';

/** The text around a page's images. Each caption and control is read once, however many images it holds. */
export class NearbyText {
  /** The plain words that stand as text in a link or button, without its images. */
  readonly wordsIn = remembering((control: Element | undefined) => (control ? plainWords(this.textIn(control)) : ''));

  private readonly captionIn = remembering((figure: Element | undefined) => {
    const caption = figure?.child('figcaption');
    return caption && !caption.hidden ? this.page.names.contentOf(caption) : '';
  });

  constructor(private readonly page: Page) {}

  /** The caption of the figure that an image is in. */
  captionOf(image: Element): string {
    return this.captionIn(image.ancestor(({ tagName }) => tagName === 'figure' || tagName === 'figcaption'));
  }

  private textIn(element: Element): string {
    this.page.budget.spend(element.childNodes.length);
    return element.childNodes
      .map((node) => {
        if (isText(node)) return node.value;
        return isElement(node) && !node.hidden && !node.isSvg ? this.textIn(node) : '';
      })
      .join(' ');
  }
}
