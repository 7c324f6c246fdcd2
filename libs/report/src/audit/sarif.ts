// SARIF 2.1.0, in the subset that GitHub code scanning reads.
import type { RuleDescription } from '@gotalt/page-audit';
import { counted } from '@gotalt/wording';
import type { Location, Log, Notification, ReportingDescriptor, Result } from 'sarif';
import { levelOf, type Level } from '../check/findings';
import { wasRead } from '../check/wording';
import { criteriaTag } from '../criteria';
import { plainText } from '../plain-text';
import { sizeOf, type FileIssue, type FilePlace, type IssueList, type SiteAudit } from './site-audit';
import { auditNotes } from './wording';

/** GitHub keeps this many results of a run, and refuses a file with five times as many. */
export const SARIF_MAX_RESULTS = 5000;
/** GitHub keeps this many of a rule's tags. */
const MAX_TAGS = 10;

const SEVERITIES = {
  error: { level: 'error', precision: 'very-high', problem: 'error' },
  warning: { level: 'warning', precision: 'high', problem: 'warning' },
  review: { level: 'note', precision: 'medium', problem: 'recommendation' },
} as const satisfies Record<Level, object>;

type Rule = RuleDescription & { level: string | undefined };

export interface SarifTool {
  version: string;
  rules: readonly Rule[];
  /** Gives a file's URI, relative to the repository's root. */
  uriOf: (path: string) => string;
}

/** A result for each issue, so that a template's fault is one alert. `leftOut` counts those past the limit. */
export function auditSarif(audit: SiteAudit, { version, rules, uriOf }: SarifTool): { log: Log; leftOut: number } {
  const locate = ({ path, line }: FilePlace): Location => ({
    physicalLocation: { artifactLocation: { uri: uriOf(path) }, region: { startLine: Math.max(line, 1) } },
  });
  const results: Result[] = [];
  let total = 0;
  for (const [list, marks] of listsOf(audit)) {
    total += sizeOf(list);
    for (const issue of list.top(SARIF_MAX_RESULTS - results.length)) {
      results.push({ ...resultOf(issue, locate), ...marks });
    }
  }

  const leftOut = total - results.length;
  const notice = (level: Notification.level, text: string): Notification => ({
    level,
    message: { text: literal(text) },
  });
  const { result } = audit;
  const toolExecutionNotifications = [
    ...(leftOut > 0 ? [notice('warning', `This log is full, and leaves out ${counted(leftOut, 'issue')}.`)] : []),
    ...result.pages.filter((page) => !wasRead(page)).map(({ message }) => notice('warning', message)),
    ...auditNotes(audit).map((note) => notice('note', note)),
  ];
  const driver = {
    name: 'GotAltBot',
    semanticVersion: version,
    informationUri: 'https://gotalt.com/bot',
    rules: rules.map(descriptorOf),
  };
  const invocations = [{ executionSuccessful: wasRead(result), toolExecutionNotifications }];
  const runs = [{ tool: { driver }, invocations, results }];
  return { log: { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs }, leftOut };
}

/** GitHub ignores `baselineState`, and closes the alerts that a log lacks. So what is known is listed, and what is fixed is not. */
function listsOf({ issues, changes }: SiteAudit): [IssueList, Partial<Result>][] {
  if (!changes) return [[issues, {}]];
  return [
    [changes.added, { baselineState: 'new' }],
    [changes.known, { baselineState: 'unchanged' }],
    [changes.newlyDetected, { baselineState: 'unchanged', properties: { newlyDetected: true } }],
  ];
}

function resultOf({ finding, pageCount, pages }: FileIssue, locate: (place: FilePlace) => Location): Result {
  const { rule, severity, message, advice, snippet, selector, fingerprint } = finding;
  const locations = pages.map(locate);
  // A built file is seldom in the repository, so the alert cannot show its source.
  const sentences = [
    message,
    pageCount > 1 && `It is on ${counted(pageCount, 'page')}.`,
    advice,
    `Element: ${snippet || selector}`,
  ];
  return {
    ruleId: rule,
    level: SEVERITIES[levelOf(severity)].level,
    message: { text: literal(sentences.filter(Boolean).join(' ')) },
    locations: locations.slice(0, 1),
    ...(pageCount > 1 && { relatedLocations: locations.slice(1).map((location, id) => ({ id, ...location })) }),
    // GitHub reads no other key. Its own hash of the line would change with any edit to a minified page.
    partialFingerprints: { primaryLocationLineHash: fingerprint },
    occurrenceCount: pageCount,
  };
}

function descriptorOf({
  id,
  severity,
  actRules,
  wcag,
  related = [],
  level,
  summary,
  advice,
}: Rule): ReportingDescriptor {
  const { precision, problem, ...configuration } = SEVERITIES[levelOf(severity)];
  const criteria = criteriaTag([{ wcag: [...wcag], related: { wcag: [...related] }, level }]);
  const actPages = actRules.map((act) => `https://www.w3.org/WAI/standards-guidelines/act/rules/${act}/`);
  const help = [advice, criteria && `Criteria: ${criteria}.`, ...actPages.map((url) => `W3C ACT rule: ${url}`)];
  const tags = [
    'accessibility',
    ...(level ? [`wcag-${level.toLowerCase()}`] : []),
    ...wcag.map((each) => `wcag-${each}`),
  ];
  return {
    id,
    name: id,
    shortDescription: { text: literal(summary) },
    fullDescription: { text: literal(`${summary} ${advice}`) },
    help: { text: help.filter(Boolean).map(literal).join('\n\n') },
    helpUri: actPages[0],
    defaultConfiguration: configuration,
    properties: { tags: tags.slice(0, MAX_TAGS), precision, 'problem.severity': problem },
  };
}

/** In a message, braces make a placeholder (section 3.11.5) and square brackets a link (3.11.6). */
function literal(text: string): string {
  return plainText(text)
    .replace(/[{}]/g, '$&$&')
    .replace(/[\\[\]]/g, '\\$&');
}
