import type { TrendWeek } from '@gotalt/contracts';
import { counted, figure } from '@gotalt/wording';
import type { VNode } from 'preact';
import { LEVELS } from '../../check/findings';
import { TREND_COLUMNS } from '../trend';
import { byLevel, dayOf, totalOf } from '../wording';

// The chart has no viewBox. Its lengths are percentages, so that its text keeps its size at any width.
export const TREND_CSS = `
.trend { padding: 1.5rem 1rem 2.75rem 3.25rem; break-inside: avoid; }
.trend svg { display: block; width: 100%; height: 11rem; overflow: visible; }
.trend text { fill: var(--muted); font-size: .75rem; }
.trend .total { fill: var(--text); font-weight: 600; stroke: var(--card); stroke-width: 3; paint-order: stroke; }
.trend line { stroke: var(--line); }
.trend rect { stroke: var(--card); stroke-width: .5; }
.fill-error { fill: var(--error); } .fill-warning { fill: #c48300; } .fill-review { fill: #5b88d6; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.25rem; margin: 0 0 .5rem; padding: 0; list-style: none; font-size: .85rem; break-before: avoid; }
.legend svg { width: .7rem; height: .7rem; margin-right: .35rem; }
.weeks { overflow-x: auto; }
.weeks table { table-layout: auto; white-space: nowrap; }
.weeks .number { width: auto; padding-left: .75rem; }
@media (max-width: 36rem) { .trend .minor { display: none; } }
@media print { .legend + details { display: none; } }
`;

const MAX_DATES = 6;
const WIDEST_BAR = 0.1;
const LEGEND = { error: 'Errors (bottom)', warning: 'Warnings', review: 'To review (top)' };

const SHORT = new Intl.NumberFormat('en', { notation: 'compact' });

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** Stacked bars, one for each week, and the same figures as a table. */
export function TrendChart({ trend }: { trend: TrendWeek[] }): VNode {
  const top = axisTop(Math.max(...trend.map(({ open }) => totalOf(open))));
  return (
    <>
      <div class="trend">
        <svg
          role="img"
          aria-label={`A bar chart of open issues over ${counted(trend.length, 'week')}. A table of them follows.`}
        >
          {[0, 0.5, 1].map((share) => (
            <>
              <line x1="0" x2="100%" y1={percent(1 - share)} y2={percent(1 - share)} />
              <text x="-8" y={percent(1 - share)} dy="4" text-anchor="end">
                {SHORT.format(top * share)}
              </text>
            </>
          ))}
          {trend.map((week, index) => (
            <Week week={week} index={index} weeks={trend.length} top={top} />
          ))}
        </svg>
      </div>
      <ul class="legend">
        {LEVELS.map((level) => (
          <li>
            <svg aria-hidden="true">
              <rect class={`fill-${level}`} width="100%" height="100%" />
            </svg>
            {LEGEND[level]}
          </li>
        ))}
      </ul>
      <details>
        <summary>Each week in figures</summary>
        <TrendTable trend={trend} />
      </details>
    </>
  );
}

/** A round number, whose half is whole too. */
function axisTop(most: number): number {
  const half = Math.max(most / 2, 1);
  const unit = 10 ** Math.floor(Math.log10(half));
  const steps = [1, 1.5, 2, 3, 4, 5, 6, 8].map((step) => step * unit).filter(Number.isInteger);
  return 2 * (steps.find((step) => step >= half) ?? 10 * unit);
}

function Week({ week, index, weeks, top }: { week: TrendWeek; index: number; weeks: number; top: number }): VNode {
  const middle = (index + 0.5) / weeks;
  const width = Math.min(0.75 / weeks, WIDEST_BAR);
  const counts = byLevel(week.open);
  const heightUpTo = (level: number): number =>
    LEVELS.slice(0, level + 1).reduce((sum, each) => sum + counts[each], 0) / top;
  // Dates are counted back from the latest week. A narrow screen has room for every other one.
  const datesFromEnd = (weeks - 1 - index) / Math.ceil(weeks / MAX_DATES);
  const minor = weeks > MAX_DATES / 2 && datesFromEnd % 2 !== 0 ? 'minor' : '';
  const total = totalOf(week.open);
  const [day, year] = dayOf(week.weekOf).split(/ (?=\d{4}$)/);
  return (
    <g text-anchor="middle">
      {LEVELS.map(
        (level, order) =>
          counts[level] > 0 && (
            <rect
              class={`fill-${level}`}
              x={percent(middle - width / 2)}
              y={percent(1 - heightUpTo(order))}
              width={percent(width)}
              height={percent(counts[level] / top)}
            />
          ),
      )}
      {(weeks <= MAX_DATES || datesFromEnd === 0) && (
        <text class={`total ${minor}`} x={percent(middle)} y={percent(1 - total / top)} dy="-6">
          {total < 10_000 ? figure(total) : SHORT.format(total)}
        </text>
      )}
      {Number.isInteger(datesFromEnd) && (
        <text class={minor} x={percent(middle)} y="100%" dy="18">
          {day}
          <tspan x={percent(middle)} dy="15">
            {year}
          </tspan>
        </text>
      )}
    </g>
  );
}

function TrendTable({ trend }: { trend: TrendWeek[] }): VNode {
  return (
    <div class="weeks" role="group" aria-label="Each week in figures" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Week of</th>
            {Object.keys(TREND_COLUMNS).map((name) => (
              <th scope="col" class="number">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {trend.map((week) => (
            <tr>
              <th scope="row">{dayOf(week.weekOf)}</th>
              {Object.values(TREND_COLUMNS).map((column) => (
                <td class="number">{figure(column(week))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
