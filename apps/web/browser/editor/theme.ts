import { EditorView } from '@codemirror/view';

function marked(kind: string, colour: string): Record<string, Record<string, string>> {
  return {
    [`.line-${kind}`]: { background: `var(--${colour}-tint)` },
    [`.sign-${kind}`]: { background: `var(--${colour})` },
  };
}

/** The page's style sheet does not reach into the editor's shadow root, but its colours do. */
export const theme = EditorView.theme({
  '&': { height: '100%', color: 'var(--text)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit' },
  '.cm-content': { padding: '.5rem 0', caretColor: 'var(--text)' },
  '.cm-line': { padding: '0 .6rem' },
  '.cm-placeholder': { color: 'var(--muted)', fontStyle: 'italic' },
  '.cm-specialChar': { color: 'var(--error)' },
  '.cm-gutters': { border: 'none', background: 'var(--sunken)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2rem', padding: '0 .3rem 0 .5rem' },
  '.signs': { width: '1.35rem' },
  '.signs .cm-gutterElement': { display: 'flex', alignItems: 'center' },
  '.sign': {
    width: '1rem',
    borderRadius: '50%',
    color: 'var(--card)',
    font: '700 .75rem/1rem var(--mono)',
    textAlign: 'center',
  },
  ...marked('error', 'error'),
  ...marked('warning', 'warning'),
  ...marked('deciding', 'review'),
  '.sign-note': { background: 'var(--muted)' },
});
