import type { TrendWeek } from '@gotalt/contracts';
import { counted, figure } from '@gotalt/wording';
import type { VNode } from 'preact';
import { LEVELS } from '../../check/findings';
import { TREND_COLUMNS } from '../trend';
import { byLevel, dayOf, totalOf } from '../wording';

// The chart has no viewBox. Its lengths are percentages, so that its text keeps its size at any width.
export const TREND_CSS = `
.trend { padding: 1.5rem 1rem 1.75rem 3.25rem; break-inside: avoid; }
.trend svg { display: block; width: 100%; height: 11rem; overflow: visible; }
.trend text { fill: var(--muted); font-size: .75rem; }
.trend line { stroke: var(--line); }
.trend rect { stroke: var(--card); stroke-width: .5; }
.fill-error { fill: var(--error); } .fill-warning { fill: #c48300; } .fill-review { fill: #5b88d6; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.25rem; margin: 0 0 .5rem; padding: 0; list-style: none; font-size: .85rem; break-before: avoid; }
.legend svg { width: .7rem; height: .7rem; margin-right: .35rem; }
.weeks { overflow-x: auto; }
.weeks table { table-layout: auto; white-space: nowrap; }
.weeks .number { width: auto; padding-left: .75rem; }
@media (max-width: 36rem) { .trend .minor { display: none; } }
@media print { .weeks th, .weeks td { padding-block: .1rem; } }
`;

const MAX_DATES = 6;
const MAX_TOTALS = 14;
const WIDEST_BAR = 0.1;
const LEGEND = { error: 'Errors, at the foot', warning: 'Warnings', review: 'To review, on top' };

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** Stacked bars, one for each week, and the same figures as a table. */
export function TrendChart({ trend }: { trend: TrendWeek[] }): VNode {
  const top = axisTop(Math.max(...trend.map(({ open }) => totalOf(open))));
  return (
    <>
      <div class="trend">
        <svg role="img" aria-label={describe(trend)}>
          {[0, 0.5, 1].map((share) => (
            <>
              <line x1="0" x2="100%" y1={percent(1 - share)} y2={percent(1 - share)} />
              <text x="-8" y={percent(1 - share)} dy="4" text-anchor="end">
                {figure(top * share)}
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

function describe(trend: TrendWeek[]): string {
  const ends = trend.filter((_, index) => index === 0 || index === trend.length - 1);
  const figures = ends.map(({ weekOf, open }) => `${figure(totalOf(open))} in the week of ${dayOf(weekOf)}`);
  return `Open issues over ${counted(trend.length, 'week')}: ${figures.join(', and ')}. The table below has each week.`;
}

function Week({ week, index, weeks, top }: { week: TrendWeek; index: number; weeks: number; top: number }): VNode {
  const middle = (index + 0.5) / weeks;
  const width = Math.min(0.75 / weeks, WIDEST_BAR);
  const counts = byLevel(week.open);
  const heightUpTo = (level: number): number =>
    LEVELS.slice(0, level + 1).reduce((sum, each) => sum + counts[each], 0) / top;
  // Dates are counted back from the latest week. A narrow screen has room for every other one.
  const datesFromEnd = (weeks - 1 - index) / Math.ceil(weeks / MAX_DATES);
  const minor = weeks > MAX_DATES / 2 && datesFromEnd % 2 !== 0 ? 'minor' : undefined;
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
      {(weeks <= MAX_TOTALS || datesFromEnd === 0) && (
        <text class={minor} x={percent(middle)} y={percent(1 - totalOf(week.open) / top)} dy="-6">
          {figure(totalOf(week.open))}
        </text>
      )}
      {Number.isInteger(datesFromEnd) && (
        <text class={minor} x={percent(middle)} y="100%" dy="18">
          {dayOf(week.weekOf).replace(/ \d{4}$/, '')}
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
