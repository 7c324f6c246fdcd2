import { addTo } from '../collections';
import type { Element } from '../dom/element';
import type { WorkBudget } from '../limits';
import { DESKTOP, EVERY_SCREEN, NO_SCREEN, type Screens } from '../screens';
import { substitute } from './variables';

/** A declaration that applies to an element. */
export interface Declared {
  value: string;
  rank: number;
  /** Of two with one rank, the later wins. */
  order: number;
  /** None, if it holds under a condition that neither screen is known to meet. */
  screens: Screens;
  /** That condition may be met all the same. */
  isUncertain: boolean;
  byOrientation: boolean;
  /** It is important and in a style attribute, so that no stylesheet can override it. */
  isLocked: boolean;
}

export interface Winner extends Declared {
  property: string;
}

const MAX_VARIABLE_DEPTH = 16;
const NONE: readonly Declared[] = [];

function outranks(one: Declared, other: Declared | undefined): boolean {
  return !other || one.rank > other.rank || (one.rank === other.rank && one.order > other.order);
}

/** What a page's own CSS declares for each element. A pseudo-element's properties have names such as "before content". */
export class Styles {
  /** False if matching the rules took too long and was given up. */
  complete = true;
  /** Some value holds on one screen alone, or comes from a variable. */
  isConditional = false;

  private readonly byElement = new Map<Element, Map<string, Declared[]>>();
  private readonly uncertain = new Set<Element>();

  constructor(private readonly budget: WorkBudget) {}

  /** Those for which anything is declared. */
  get elements(): Iterable<Element> {
    return this.byElement.keys();
  }

  has(element: Element): boolean {
    return this.byElement.has(element);
  }

  /** Whether anything is declared for it under a condition that we cannot judge. */
  isUncertain(element: Element): boolean {
    return this.uncertain.has(element);
  }

  declare(element: Element, property: string, declared: Declared): void {
    let style = this.byElement.get(element);
    if (!style) this.byElement.set(element, (style = new Map<string, Declared[]>()));
    addTo(style, property, declared);
    if (declared.isUncertain && !property.includes(' ')) this.uncertain.add(element);
    this.isConditional ||= declared.screens !== EVERY_SCREEN || declared.value.includes('var(');
  }

  all(element: Element, property: string): readonly Declared[] {
    return this.byElement.get(element)?.get(property) ?? NONE;
  }

  /** The declaration that wins on a screen. */
  winner(element: Element, property: string, screen: Screens = DESKTOP): Declared | undefined {
    let winner: Declared | undefined;
    for (const each of this.all(element, property)) if (each.screens & screen && outranks(each, winner)) winner = each;
    return winner;
  }

  /** The winner of a property and its shorthand, with its value as `value` gives it. */
  either(element: Element, properties: readonly string[], screen: Screens): Winner | undefined {
    let best: Winner | undefined;
    for (const property of this.has(element) ? properties : []) {
      const declared = this.winner(element, property, screen);
      if (!declared || !outranks(declared, best)) continue;
      best = { ...declared, property, value: this.resolve(element, declared, screen).toLowerCase() };
    }
    return best;
  }

  /** Those that would win under a condition that we cannot judge. */
  rivals(element: Element, property: string, screen: Screens = DESKTOP): Declared[] {
    const winner = this.winner(element, property, screen);
    return this.all(element, property).filter((each) => each.screens === NO_SCREEN && outranks(each, winner));
  }

  /** The winning value, in lower case, with its variables filled in. Nothing if none is declared. */
  value(element: Element, property: string, screen: Screens = DESKTOP): string | undefined {
    return this.text(element, property, screen)?.toLowerCase();
  }

  /** As `value`, but with its case. */
  text(element: Element, property: string, screen: Screens = DESKTOP): string | undefined {
    const winner = this.winner(element, property, screen);
    return winner && this.resolve(element, winner, screen);
  }

  /** CSS Variables section 3.1: a value whose variable is missing counts as "unset". */
  resolve(element: Element, { value }: Declared, screen: Screens = DESKTOP): string {
    return this.substitute(element, value, screen, 0) ?? 'unset';
  }

  private substitute(element: Element, value: string, screen: Screens, depth: number): string | undefined {
    if (!/var\(/i.test(value)) return value;
    // A cycle ends here too.
    if (depth > MAX_VARIABLE_DEPTH || !this.pay(value.length >> 3)) return undefined;
    return substitute(value, (variable) => {
      for (let owner: Element | undefined = element; owner; owner = owner.parent) {
        if (!this.pay(1 + this.all(owner, variable).length)) return undefined;
        const own = this.winner(owner, variable, screen)?.value;
        if (own === undefined || own === 'inherit' || own === 'unset') continue;
        return own === 'initial' ? undefined : this.substitute(owner, own, screen, depth + 1);
      }
      return undefined;
    });
  }

  private pay(steps: number): boolean {
    return (this.complete &&= this.budget.afford(steps));
  }
}
