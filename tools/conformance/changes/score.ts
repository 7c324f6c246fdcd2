import type { Finding } from '@gotalt/contracts';
import { setOf } from '@gotalt/page-audit/text';
import type { Served } from './draft';
import type { Trial } from './trials';

export interface Checked {
  served: Served;
  findings: Finding[];
}

/** What a customer is told. */
export interface Told {
  added: Finding[];
  fixed: Finding[];
}

/** These report once what several elements share, such as a text or a pair of colours, on any one of them. */
const OF_SEVERAL = setOf(`accesskey-repeated alt-file-name alt-placeholder alt-same-as-nearby alt-same-on-many
  aria-role-allowed contrast contrast-enhanced iframe-same-name keyboard-unreachable
  landmark-structure link-broken-fragment link-same-text
  link-symbols-as-text`);
const SHARED = /#\w+ on #\w+|“.*?”|^[^“#]*$/;

/** A start tag that we served has a line break in it, which a snippet shows as a space. */
const MADE_UP = /^<\w+>$/;

/** Counts what customers were told against what happened to each element. */
export class Score {
  checks = 0;
  checksWithFalseChange = 0;
  /** Faults that were on the page both times. */
  lasting = 0;
  falseChanges = 0;
  real = 0;
  /** Reported, perhaps of a look-alike, which then counts as a false change too. */
  seen = 0;
  /** Reported of the very element. */
  named = 0;
  readonly mistakes: string[] = [];

  add({ name, targets }: Trial, before: Checked, after: Checked, told: Told): void {
    const [was, is] = [faultsOf(before), faultsOf(after)];
    const [were, are] = [new Set(was.values()), new Set(is.values())];
    const note = (what: string, { rule, snippet }: Finding): void => {
      this.mistakes.push(`${name}: ${what}: ${rule} ${snippet}`);
    };

    // A harmless edit can still make a fault, as when it puts two headings out of order. Saying so is not false.
    const falseNew = told.added.filter((finding) => were.has(is.get(finding) ?? ''));
    const falseFixed = told.fixed.filter((finding) => are.has(was.get(finding) ?? ''));
    for (const finding of falseNew) note('not new', finding);
    for (const finding of falseFixed) note('not fixed', finding);
    this.checks++;
    this.lasting += [...were].filter((fault) => are.has(fault)).length;
    this.falseChanges += falseNew.length + falseFixed.length;
    if (falseNew.length + falseFixed.length > 0) this.checksWithFalseChange++;

    for (const [{ served }, faults, others, reported, wrong, what] of [
      [after, is, were, told.added, falseNew, 'break'],
      [before, was, are, told.fixed, falseFixed, 'mend'],
    ] as const) {
      for (const [finding, fault] of faults) {
        if (others.has(fault) || !targets.has(served.elementAt.get(finding.line) ?? '')) continue;
        this.real++;
        const isNamed = reported.includes(finding);
        const isSeen = isNamed || takeOne(wrong, finding.rule);
        if (isNamed) this.named++;
        else note(isSeen ? `${what} put down to another element` : `${what} missed`, finding);
        if (isSeen) this.seen++;
      }
    }
  }
}

function takeOne(findings: Finding[], wanted: string): boolean {
  const at = findings.findIndex(({ rule }) => rule === wanted);
  if (at >= 0) findings.splice(at, 1);
  return at >= 0;
}

/** The truth, which no release is given: the element of each finding. None is known for one that the parser made up. */
function faultsOf({ served, findings }: Checked): Map<Finding, string> {
  return new Map(
    findings
      .filter(({ snippet }) => !MADE_UP.test(snippet))
      .map((finding) => {
        const { rule, line, message } = finding;
        const subject = OF_SEVERAL.has(rule) ? SHARED.exec(message.toLowerCase())?.[0] : served.elementAt.get(line);
        return [finding, [rule, subject, /^“?aria-\w+/.exec(message)?.[0]].join(' ')];
      }),
  );
}
