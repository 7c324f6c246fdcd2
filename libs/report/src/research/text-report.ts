import type { ResearchSite, SiteShare } from '@gotalt/contracts';
import { plainText } from '../plain-text';
import { counted, figure } from '@gotalt/wording';
import { altTextLine, campaignLine, headline, percent, siteSummary, statusWord, type CampaignReport } from './wording';

export const SITES_IN_TEXT = 20;

const BAR_WIDTH = 20;

export function marketText(findings: CampaignReport): string {
  const { campaign, market, sites } = findings;
  const rest = campaign.sites - sites.length;
  const paragraphs = [
    [campaignLine(campaign)],
    [headline(findings), ...(market.measured > 0 ? [altTextLine(market)] : [])],
    chart('Measured sites that fail each rule', market.failedRules),
    chart('Why sites were not measured', [...market.reasons, ...market.caveats]),
    sites.map(siteText),
    rest > 0 ? [`And ${counted(rest, 'more site')}: --csv and --json list them all.`] : [],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

export function siteText(site: ResearchSite): string {
  const { finding } = site.evidence ?? {};
  const lines = [
    `${site.site}: ${statusWord(site)}${site.reason && ` (${site.reason})`}. ${siteSummary(site)}`.trim(),
    finding && `  ${finding.rule}${finding.line > 0 ? `, line ${finding.line}` : ''}: ${finding.message}`,
    finding?.snippet && `  ${finding.snippet}`,
  ];
  return lines.flatMap((line) => (line ? plainText(line) : [])).join('\n');
}

function chart(title: string, shares: SiteShare[]): string[] {
  const width = Math.max(...shares.map(({ name }) => name.length));
  const rows = shares.map(({ name, sites, share }) => {
    const bar = '█'.repeat(Math.ceil(share * BAR_WIDTH)).padEnd(BAR_WIDTH);
    return `  ${plainText(name).padEnd(width)}  ${bar} ${percent(share).padStart(4)}  ${figure(sites)}`;
  });
  return rows.length > 0 ? [title, ...rows] : [];
}
