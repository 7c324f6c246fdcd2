import type { Styles } from '../css/styles';
import type { Document } from '../dom/document';
import type { Element } from '../dom/element';
import { DESKTOP, EVERY_SCREEN, NO_SCREEN, PHONE, type Screens } from '../screens';
import type { AccessibilityTree } from './accessibility-tree';
import { NameComputation } from './name-computation';
import { findLabels } from './native-names';

/** The screen on which an element is judged when one will do. */
export function screenOf(element: Element): Screens {
  return element.unseenOn(DESKTOP) && !element.unseen ? PHONE : DESKTOP;
}

/** Accessible names. They are those on a wide screen, but for what only a phone shows or names. */
export class Names {
  private readonly labels: Map<Element, Element[]>;
  private readonly phone: NameComputation;
  private readonly desktop: NameComputation;

  constructor(document: Document, styles: Styles, tree: AccessibilityTree) {
    this.labels = findLabels(document);
    this.phone = new NameComputation(document, styles, tree, this.labels, PHONE);
    this.desktop = new NameComputation(document, styles, tree, this.labels, DESKTOP);
  }

  /** An element's accessible name; empty if it has none. */
  of(element: Element): string {
    return this.on(screenOf(element)).of(element) || (this.mayVary(element) ? this.phone.of(element) : '');
  }

  /** The screens that show an element without a name. Every screen, if none that shows it gives it one. */
  namelessOn(element: Element): Screens {
    if (!this.of(element)) return EVERY_SCREEN;
    if (!this.mayVary(element)) return NO_SCREEN;
    return (this.phone.of(element) ? NO_SCREEN : PHONE) | (this.desktop.of(element) ? NO_SCREEN : DESKTOP);
  }

  /** What a screen reader finds inside an element. */
  contentOf(element: Element): string {
    return this.on(screenOf(element)).contentOf(element);
  }

  /** The text of the elements that aria-describedby names. */
  descriptionOf(element: Element): string {
    return this.on(screenOf(element)).descriptionOf(element);
  }

  /** A control's label elements. */
  labelsOf(control: Element): readonly Element[] {
    return this.labels.get(control) ?? [];
  }

  on(screen: Screens): NameComputation {
    return screen === PHONE ? this.phone : this.desktop;
  }

  /** Whether both screens show it, and its name may differ between them. */
  private mayVary(element: Element): boolean {
    if (element.unseenOn(EVERY_SCREEN)) return false;
    return element.variesByScreen || this.labelsOf(element).some(({ variesByScreen }) => variesByScreen);
  }
}
