import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { CHART } from './chart';

export const OBSERVABILITY = `${CHART}/observability`;

export interface Query {
  /** Of the alert or the panel. */
  name: string;
  expression: string;
  /** The text in which its labels are shown. */
  caption: string;
}

export function alertQueries(): (Query & { runbookUrl: string | undefined })[] {
  const { groups } = parse(readFileSync(`${OBSERVABILITY}/alerts.yaml`, 'utf8')) as {
    groups: { rules: { alert: string; expr: string; annotations: { summary: string; runbook_url?: string } }[] }[];
  };
  return groups
    .flatMap(({ rules }) => rules)
    .map(({ alert, expr, annotations }) => ({
      name: alert,
      expression: expr,
      caption: annotations.summary,
      runbookUrl: annotations.runbook_url,
    }));
}

export function panelQueries(): Query[] {
  const { panels } = JSON.parse(readFileSync(`${OBSERVABILITY}/dashboard.json`, 'utf8')) as {
    // A row's heading has no targets.
    panels: { title: string; targets?: { expr: string; legendFormat: string }[] }[];
  };
  return panels.flatMap(({ title, targets = [] }) =>
    targets.map(({ expr, legendFormat }) => ({
      name: title,
      expression: expr.replaceAll('$__rate_interval', '5m'),
      caption: legendFormat,
    })),
  );
}
