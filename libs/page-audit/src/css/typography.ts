import { remembering } from '../collections';
import type { Document } from '../dom/document';
import type { Element } from '../dom/element';
import { DESKTOP } from '../screens';
import { setOf } from '../text';
import { cascade } from './cascade';
import type { Styles } from './styles';

const DECLARATIONS = /(?:font(?:-size|-weight|-family)?|(?:letter|word)-spacing|line-height)\s*:/;

const MEDIUM_PX = 16;
const PX_PER_UNIT = new Map(Object.entries({ px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 }));
const SIZE_WORDS = new Map(
  Object.entries({
    ...{ 'xx-small': '9px', 'x-small': '10px', small: '13px', medium: '16px', initial: '16px', large: '18px' },
    ...{ 'x-large': '24px', 'xx-large': '32px', smaller: '0.83em', larger: '1.2em', inherit: '1em', unset: '1em' },
  }),
);
/** HTML section 15, as browsers apply it. */
const SIZE_OF_TAG = new Map(
  Object.entries({
    ...{ h1: '2em', h2: '1.5em', h3: '1.17em', h5: '0.83em', h6: '0.67em', big: 'larger' },
    ...{ small: 'smaller', sub: 'smaller', sup: 'smaller', button: '13.33px' },
  }),
);
const BOLD_TAGS = setOf('b h1 h2 h3 h4 h5 h6 strong th');
const SIZE_IN_SHORTHAND = /(?:^|\s)([\d.]+[a-z%]+|(?:x+-)?(?:small|large)|medium|inherit)(?=[\s/]|$)/;

/** The size and weight of text on a wide screen, as far as a page's own CSS gives them. */
export class Typography {
  readonly styles: Styles;

  /** Nothing if it depends on what we do not work out, such as the viewport. */
  readonly sizePxOf: (element: Element) => number | undefined = remembering((element: Element) => {
    const inherited = element.parent ? this.sizePxOf(element.parent) : MEDIUM_PX;
    const size = this.declaredSize(element);
    return size === undefined ? inherited : this.toPx(SIZE_WORDS.get(size) ?? size, inherited, element);
  });

  constructor(private readonly document: Document) {
    this.styles = cascade(document, { declarations: DECLARATIONS });
  }

  isBold(element: Element): boolean {
    for (let owner: Element | undefined = element; owner; owner = owner.parent) {
      const weight = this.styles.either(owner, ['font-weight', 'font'], DESKTOP)?.value;
      if (weight === undefined && BOLD_TAGS.has(owner.tagName)) return true;
      if (weight !== undefined && weight !== 'inherit') return /(?:^|\s)(?:bold(?:er)?|[7-9]\d\d)(?:\s|$)/.test(weight);
    }
    return false;
  }

  /** The font that is asked for first, or the whole of a shorthand. */
  familyOf(element: Element): string {
    const declared = (owner: Element): string | undefined =>
      this.styles.either(owner, ['font-family', 'font'], DESKTOP)?.value;
    const owner = element.closest((each) => declared(each) !== undefined);
    return (owner && declared(owner))?.split(',', 1)[0] ?? '';
  }

  /** A length in pixels, where an em and 100% are `emPx`. */
  toPx(length: string, emPx: number | undefined, element: Element): number | undefined {
    const [, digits, unit = ''] = /^([+-]?[\d.]+)([a-z%]*)$/.exec(length) ?? [];
    const amount = Number(digits);
    if (amount === 0) return 0;
    const { root } = this.document;
    const remPx = (): number | undefined => (element === root ? MEDIUM_PX : this.sizePxOf(root));
    const scale =
      unit === 'em' ? emPx : unit === '%' ? emPx && emPx / 100 : unit === 'rem' ? remPx() : PX_PER_UNIT.get(unit);
    return scale === undefined || Number.isNaN(amount) ? undefined : amount * scale;
  }

  private declaredSize(element: Element): string | undefined {
    const declared = this.styles.either(element, ['font-size', 'font'], DESKTOP);
    if (declared?.property === 'font') return SIZE_IN_SHORTHAND.exec(declared.value)?.[1] ?? declared.value;
    return declared?.value ?? (element.is('font') ? element.attribute('size') : SIZE_OF_TAG.get(element.tagName));
  }
}
