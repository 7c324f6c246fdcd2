import { figure } from '@gotalt/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface PagedListProps<Item> {
  /** What the items are, in the plural. */
  label: string;
  items: readonly Item[];
  children: (item: Item, index: number) => VNode;
}

const PAGE_SIZE = 25;

/**
 * Draws one page of a list of any length. Pages serve better here than rows recycled on scrolling, which a screen
 * reader cannot count or keep its place in.
 */
export function PagedList<Item>({ label, items, children }: PagedListProps<Item>): VNode | null {
  const [wanted, setWanted] = useState(0);
  if (items.length === 0) return null;

  const pageCount = Math.ceil(items.length / PAGE_SIZE);
  const page = Math.min(wanted, pageCount - 1);
  const first = page * PAGE_SIZE;
  const rangeOf = (index: number): string =>
    [index * PAGE_SIZE + 1, Math.min((index + 1) * PAGE_SIZE, items.length)].map(figure).join('–');

  const step = (text: string, target: number): VNode => (
    <button
      type="button"
      aria-disabled={target < 0 || target >= pageCount}
      onClick={() => setWanted(Math.max(0, Math.min(target, pageCount - 1)))}
    >
      {text}
    </button>
  );

  return (
    <>
      {pageCount > 1 && (
        <nav class="pager" aria-label={`Pages of ${label}`}>
          <select
            aria-label={`${label} shown`}
            value={page}
            onChange={(event) => setWanted(event.currentTarget.selectedIndex)}
          >
            {Array.from({ length: pageCount }, (_, index) => (
              <option value={index}>{rangeOf(index)}</option>
            ))}
          </select>
          <span role="status">
            <span class="unseen">{rangeOf(page)} </span>of {figure(items.length)}
          </span>
          {step('Previous', page - 1)}
          {step('Next', page + 1)}
        </nav>
      )}
      <ul class="entries" aria-label={label}>
        {items.slice(first, first + PAGE_SIZE).map((item, index) => children(item, first + index))}
      </ul>
    </>
  );
}
