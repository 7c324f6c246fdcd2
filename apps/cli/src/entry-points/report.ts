// gotaltbot/report
import type { CheckResult } from '@gotalt/contracts';
import * as report from '@gotalt/report';
import type { CampaignReport, TextOptions } from '@gotalt/report';
import { RULE_SUMMARIES } from '../commands/research/rule-summaries';

export { renderHtmlReport, type CampaignReport, type TextOptions } from '@gotalt/report';

/** A check's result as the terminal shows it: by default 100 columns wide, without colour. */
export function renderTextReport(
  result: CheckResult,
  { columns = 100, color = false }: Partial<TextOptions> = {},
): string {
  return report.renderTextReport(result, { columns, color });
}

/** A research campaign's figures, and the sites that are given, as text. */
export function renderTextCampaign(campaign: CampaignReport): string {
  return report.marketText(campaign);
}

/** The same as one self-contained HTML file. */
export function renderHtmlCampaign(campaign: CampaignReport): string {
  return report.marketPage(campaign, RULE_SUMMARIES);
}
