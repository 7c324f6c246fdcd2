import { TABLE_ROLES, tableOf } from '../aria/implicit-role';
import { addTo, remembering } from '../collections';
import type { Element } from '../dom/element';
import { ERROR } from '../rule-description';
import { quote } from '../text';
import type { Rule } from './rule';

function isCell(element: Element | undefined): element is Element {
  return element !== undefined && (element.is('td') || element.is('th'));
}

export const tableHeaders: Rule = {
  id: 'table-headers',
  severity: ERROR,
  actRules: ['a25f45'],
  wcag: ['1.3.1'],
  summary: "A cell's headers attribute names something other than another cell of its table.",
  advice: 'List only the ids of header cells in the same table, or use th elements with scope instead.',
  *check(page) {
    // By table, because tables that repeat one another's ids still work.
    const byTheirTable = remembering((withOneId: readonly Element[]) => {
      const byTable = new Map<Element | undefined, Element[]>();
      for (const cell of withOneId.filter(isCell)) addTo(byTable, tableOf(cell), cell);
      return byTable;
    });

    for (const element of page.having('headers').filter(isCell)) {
      const table = tableOf(element);
      if (!table || table.hidden || table.offScreen || !TABLE_ROLES.has(table.role ?? '')) continue;
      const wrong = element.tokens('headers').find(
        (id) =>
          !byTheirTable(page.allWithId(id, element))
            .get(table)
            ?.some((cell) => cell !== element),
      );
      if (wrong) yield { element, message: `The header ${quote(wrong)} is not another cell of this table.` };
    }
  },
};
