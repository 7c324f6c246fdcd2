import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_INPUT_BYTES, MAX_INPUT_MEGABYTES } from '@gotalt/robots-tester';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Source } from '../analysis/inputs';
import { createEditor, type Editor } from '../editor/create-editor';
import type { Marks } from '../editor/marks';

interface SourceBoxProps {
  label: string;
  hint: string;
  example: string;
  openLabel: string;
  source: Source;
  onChange: (source: Source) => void;
  marks?: Marks;
  /** Is given the editor, for moving to a line. */
  editorRef?: { current: Editor | undefined };
  short?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

const LIMIT = `the limit of ${MAX_INPUT_MEGABYTES} MB`;

export function sourceOfBytes(bytes: Uint8Array): Source {
  return { bytes, text: legacyHookDecode(bytes, 'utf-8') };
}

/** A box that is filled by typing, by pasting, or by opening or dropping a file. */
export function SourceBox(props: SourceBoxProps): VNode {
  const { label, hint, example, openLabel, source, marks, editorRef, short, children } = props;
  const [refusal, setRefusal] = useState('');
  const host = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const editor = useRef<Editor>(undefined);
  const typed = useRef<Source>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!host.current) return;
    const created = createEditor(host.current, {
      label,
      hint,
      example,
      onEdit(text) {
        typed.current = { text, origin: text === '' ? undefined : latest.current.source.origin };
        latest.current.onChange(typed.current);
      },
      onTooLarge: () => setRefusal(`That would take the text past ${LIMIT}, so it was not added.`),
    });
    editor.current = created;
    if (editorRef) editorRef.current = created;
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    if (source !== typed.current) editor.current?.setText(source.text);
    setRefusal('');
  }, [source]);

  useLayoutEffect(() => {
    if (marks) editor.current?.setMarks(marks);
  }, [marks]);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_INPUT_BYTES) {
      setRefusal(`${file.name} is larger than ${LIMIT}, so it was not opened.`);
      return;
    }
    try {
      latest.current.onChange(sourceOfBytes(new Uint8Array(await file.arrayBuffer())));
    } catch {
      setRefusal(`${file.name} could not be read.`);
    }
  }

  return (
    <div class="source">
      <p class="hint">{hint}</p>
      <div
        class={short ? 'editor short' : 'editor'}
        ref={host}
        onDropCapture={(event) => {
          if (!event.dataTransfer?.files.length) return;
          event.preventDefault();
          event.stopPropagation();
          void open(event.dataTransfer.files[0]);
        }}
      />
      <div role="alert">{refusal && <p class="notice error">{refusal}</p>}</div>
      <div class="actions">
        <button type="button" onClick={() => picker.current?.click()}>
          {openLabel}
        </button>
        <input
          type="file"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => {
            void open(currentTarget.files?.[0]);
            // Otherwise the same file, saved again, could not be opened again.
            currentTarget.value = '';
          }}
        />
        {children}
        <button type="button" class="quiet" aria-label={`Clear ${label}`} onClick={() => props.onChange({ text: '' })}>
          Clear
        </button>
      </div>
    </div>
  );
}
