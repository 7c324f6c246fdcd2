import type { ComponentChildren, VNode } from 'preact';

interface TabsProps<Id extends string> {
  label: string;
  tabs: Record<Id, ComponentChildren>;
  current: Id;
  onChange: (id: Id) => void;
  /** The current tab's content. */
  children: ComponentChildren;
}

/** The tabs pattern of the ARIA Authoring Practices: one tab stop, and arrow keys between tabs. */
export function Tabs<Id extends string>({ label, tabs, current, onChange, children }: TabsProps<Id>): VNode {
  const ids = Object.keys(tabs) as Id[];

  function onKeyDown(event: KeyboardEvent): void {
    const index = ids.indexOf(current);
    const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % ids.length, Home: 0, End: -1 }[event.key];
    const id = target === undefined || event.altKey || event.metaKey ? undefined : ids.at(target);
    if (id === undefined) return;
    event.preventDefault();
    onChange(id);
    document.getElementById(`tab-${id}`)?.focus();
  }

  return (
    <>
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {ids.map((id) => (
          <button
            type="button"
            role="tab"
            id={`tab-${id}`}
            aria-selected={id === current}
            aria-controls="tab-panel"
            tabIndex={id === current ? 0 : -1}
            onClick={() => onChange(id)}
          >
            {tabs[id]}
          </button>
        ))}
      </div>
      <div role="tabpanel" id="tab-panel" aria-labelledby={`tab-${current}`} tabIndex={0}>
        {children}
      </div>
    </>
  );
}
