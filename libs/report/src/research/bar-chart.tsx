import type { SiteShare } from '@gotalt/contracts';
import { figure } from '@gotalt/wording';
import type { VNode } from 'preact';
import { percent } from './wording';

export const CHART_CSS = `
.chart { margin-top: .75rem; }
.chart th[scope="row"] { color: var(--text); font-size: inherit; font-weight: 600; }
.chart th[scope="row"] small { display: block; color: var(--muted); font-weight: 400; }
.chart .share { width: 45%; }
.bar { display: flex; align-items: center; gap: .6rem; font-variant-numeric: tabular-nums; }
.bar svg { flex: 1; min-width: 0; height: .9rem; border-radius: .25rem; background: var(--sunken); fill: var(--tone); print-color-adjust: exact; }
.bar span { width: 2.8rem; text-align: right; }
`;

export interface Bar extends SiteShare {
  /** What its name means. */
  hint?: string | undefined;
}

interface BarChartProps {
  /** What the bars' names are. */
  of: string;
  tone: 'error' | 'warning' | 'review';
  bars: Bar[];
}

/** A table, so that it reads as well without its bars. */
export function BarChart({ of, tone, bars }: BarChartProps): VNode {
  return (
    <table class={`chart ${tone}`}>
      <thead>
        <tr>
          <th scope="col">{of}</th>
          <th scope="col" class="share">
            Share
          </th>
          <th scope="col" class="number">
            Sites
          </th>
        </tr>
      </thead>
      <tbody>
        {bars.map(({ name, hint, sites, share }) => (
          <tr>
            <th scope="row">
              {name} {hint && <small>{hint}</small>}
            </th>
            <td>
              <div class="bar">
                <svg aria-hidden="true">
                  <rect width={`${(share * 100).toFixed(1)}%`} height="100%" />
                </svg>
                <span>{percent(share)}</span>
              </div>
            </td>
            <td class="number">{figure(sites)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
