import { TABLE_ROLES } from '../aria/implicit-role';
import type { Element } from '../dom/element';
import type { Page } from '../page';

export interface Cell {
  element: Element;
  isHeader: boolean;
  row: number;
  /** The first column that it covers, and the first that it does not. */
  from: number;
  to: number;
  rowSpan: number;
}

export interface Table {
  element: Element;
  rows: Cell[][];
}

const CELL_ROLES = ['cell', 'gridcell', 'columnheader', 'rowheader'];
/** HTML section 4.9.11. */
const MAX_COLUMN_SPAN = 1_000;

/** The tables and grids that are exposed, with each cell in its columns. */
export function readTables(page: Page): Table[] {
  return page.withRole(...TABLE_ROLES).map((element) => ({ element, rows: layOut(rowsOf(element, page), page) }));
}

function rowsOf(table: Element, page: Page): Element[] {
  return page.tree
    .ownedBy(table)
    .elements.flatMap((child) => (child.role === 'rowgroup' ? page.tree.ownedBy(child).elements : child))
    .filter(({ role }) => role === 'row');
}

function layOut(rows: Element[], page: Page): Cell[][] {
  /** For each column, the first row in which it is free. */
  const freeFrom: number[] = [];
  return rows.map((rowElement, row) => {
    let column = 0;
    const cells = page.tree.ownedBy(rowElement).elements.filter(({ role = '' }) => CELL_ROLES.includes(role));
    return cells.map((element) => {
      const start = column;
      while ((freeFrom[column] ?? 0) > row) column++;
      const from = column;
      const rowSpan = spanOf(element, 'rowspan') ?? rows.length;
      // A span to the last column is often written as 100 or 999.
      const to = from + Math.min(spanOf(element, 'colspan') ?? 1, MAX_COLUMN_SPAN);
      if (rowSpan > 1) for (; column < to; column++) freeFrom[column] = row + rowSpan;
      page.budget.spend(column - start);
      column = to;
      return { element, isHeader: element.role?.endsWith('header') === true, row, from, to, rowSpan };
    });
  });
}

/** Nothing for a span of 0, which reaches to the end. */
function spanOf(cell: Element, name: string): number | undefined {
  const span = parseInt(cell.attribute(name) ?? cell.attribute(`aria-${name}`) ?? '1', 10);
  return span === 0 ? undefined : span > 0 ? span : 1;
}
