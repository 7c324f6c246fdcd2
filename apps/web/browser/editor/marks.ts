import { RangeSet, StateEffect, StateField, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker, type DecorationSet } from '@codemirror/view';
import type { Problem, Severity } from '@gotalt/robots-tester';

export interface Marks {
  problems: readonly Problem[];
  decidingLines: readonly number[];
}

type Kind = Severity | 'deciding';

/** The most important first. Each has a sign of its own, so that colour is never the only clue. */
const SIGNS: Record<Kind, string> = { deciding: '→', error: '×', warning: '!', note: 'i' };
const KINDS = Object.keys(SIGNS) as Kind[];

class Sign extends GutterMarker {
  constructor(
    readonly kind: Kind,
    readonly title: string,
  ) {
    super();
  }

  override toDOM(): HTMLElement {
    const { kind, title } = this;
    return Object.assign(document.createElement('span'), {
      className: `sign sign-${kind}`,
      textContent: SIGNS[kind],
      title,
    });
  }
}

interface Drawn {
  lines: DecorationSet;
  signs: RangeSet<Sign>;
}

export const setMarks = StateEffect.define<Marks>();

const drawn = StateField.define<Drawn>({
  create: () => ({ lines: Decoration.none, signs: RangeSet.of<Sign>([]) }),
  update({ lines, signs }, { effects, changes, newDoc }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value;
    return marks ? draw(marks, newDoc) : { lines: lines.map(changes), signs: signs.map(changes) };
  },
});

function draw({ problems, decidingLines }: Marks, text: Text): Drawn {
  const byLine = new Map<number, Sign>(decidingLines.map((line) => [line, new Sign('deciding', 'This rule decides.')]));
  for (const { line, severity, message } of problems) {
    const { kind = severity, title } = byLine.get(line) ?? {};
    const worst = KINDS.indexOf(kind) < KINDS.indexOf(severity) ? kind : severity;
    byLine.set(line, new Sign(worst, title === undefined ? message : `${title}\n${message}`));
  }
  const signs = [...byLine].flatMap(([line, sign]) => (line <= text.lines ? sign.range(text.line(line).from) : []));
  const lines = signs.map(({ from, value }) => Decoration.line({ class: `line-${value.kind}` }).range(from));
  return { lines: Decoration.set(lines, true), signs: RangeSet.of(signs, true) };
}

export const marks: Extension = [
  drawn,
  EditorView.decorations.from(drawn, ({ lines }) => lines),
  gutter({ class: 'signs', markers: (view) => view.state.field(drawn).signs }),
];
