import type { Finding } from '@gotalt/contracts';
import { Dice } from './dice';
import { markOf, type Draft, type Served } from './draft';
import { HARMLESS_EDITS } from './harmless-edits';
import { BREAKS, MENDS, plantLookAlikes } from './real-edits';
import { fillTokens, plantTokens } from './tokens';

export interface Trial {
  /** Says what was done, and repeats it. */
  name: string;
  after: Served;
  /** The elements that were broken or mended on purpose. None if all the edits were harmless. */
  targets: Set<string>;
}

/** One state of a saved page, and what it may be a week later. */
export class Week {
  readonly before: Served;
  private readonly draft: Draft;
  private readonly lookAlikes: Set<string>;

  constructor(
    saved: Draft,
    private readonly seed: string,
  ) {
    const dice = new Dice(seed);
    this.draft = saved.copy();
    this.lookAlikes = new Set(plantLookAlikes(this.draft, dice).map(markOf));
    plantTokens(this.draft, dice);
    this.before = this.draft.serve((html) => fillTokens(html, dice));
  }

  /** Every trial has fresh tokens and up to four harmless edits. Every second one also has two breaks and two mends. */
  trial(number: number, findings: readonly Finding[]): Trial {
    const dice = new Dice(`${this.seed} ${number}`);
    const draft = this.draft.copy();
    const targets = number % 2 === 0 ? [] : [...this.mend(draft, dice, findings), ...this.break(draft, dice)];
    const edits = dice.shuffled(Object.entries(HARMLESS_EDITS)).slice(0, 1 + dice.below(4));
    for (const [, edit] of edits) edit(draft, dice);
    return {
      name: `${this.seed} ${number} (${edits.map(([name]) => name).join(', ')})`,
      after: draft.serve((html) => fillTokens(html, dice)),
      targets: new Set(targets),
    };
  }

  /** One of any kind, and one of a row of look-alikes. */
  private mend(draft: Draft, dice: Dice, findings: readonly Finding[]): string[] {
    const elements = new Map(draft.elements().map((element) => [markOf(element), element]));
    const faults = findings.flatMap(({ rule, line }) => {
      const [mend, element] = [MENDS[rule], elements.get(this.before.elementAt.get(line) ?? '')];
      return mend && element ? [{ mend, element, isLookAlike: this.lookAlikes.has(markOf(element)) }] : [];
    });
    return [true, false].flatMap((wanted) => {
      const fault = dice.pick(faults.filter(({ isLookAlike }) => isLookAlike === wanted));
      fault?.mend(fault.element, dice);
      return fault ? [markOf(fault.element)] : [];
    });
  }

  private break(draft: Draft, dice: Dice): string[] {
    return dice
      .shuffled(BREAKS)
      .slice(0, 2)
      .flatMap((edit) => edit(draft, dice) ?? [])
      .map(markOf);
  }
}
