import { Severity } from '@gotalt/contracts';
import { LINK_BROKEN } from '@gotalt/check-runner/broken-link';
import { IMAGE_RULES } from '@gotalt/image-audit/rules';
import { PAGE_RULES, type RuleDescription } from '@gotalt/page-audit';
import { wcagLevelOf } from '@gotalt/page-audit/wcag';
import { actLink, rulesLeft } from './rules-left';
import { markdownTable, writeDoc } from './write-doc';

const SEVERITY_WORDS: Partial<Record<Severity, string>> = {
  [Severity.SEVERITY_ERROR]: 'error',
  [Severity.SEVERITY_WARNING]: 'warning',
  [Severity.SEVERITY_REVIEW]: 'review',
};

function section(title: string, introduction: string, rules: readonly RuleDescription[]): string {
  const rows = rules.map(({ id, severity, summary, advice, wcag, related = [], actRules }) => [
    `\`${id}\``,
    SEVERITY_WORDS[severity] ?? severity,
    summary,
    advice,
    wcagLevelOf({ wcag, related }) ?? '',
    (severity === Severity.SEVERITY_REVIEW ? [] : wcag).join(', '),
    [...(severity === Severity.SEVERITY_REVIEW ? wcag : []), ...related].join(', '),
    actRules.map(actLink).join(', '),
  ]);
  const table = markdownTable(
    ['Rule', 'Severity', 'Finds', 'What to do', 'Level', 'Fails WCAG', 'Related', 'ACT'],
    rows,
  );
  return `## ${title}\n\n${introduction}\n\n${table}`;
}

const inScope = (wanted: string | undefined): RuleDescription[] => PAGE_RULES.filter(({ scope }) => scope === wanted);
const alsoRunBy = (kind: string): string => `The \`${kind}\` check runs these, as does a check of the whole page.`;

const page = [
  '# Rules',
  '<!-- Written by `npm run docs` from the rules themselves. Edit those. -->',
  `Each rule is listed with the gravest severity that it gives. [The page audit](page-audit.md#severities) says what the
severities mean and when a finding is milder.`,
  section('Alt text', alsoRunBy('alt-text'), inScope('alt-text')),
  section('Headings', alsoRunBy('headings'), inScope('headings')),
  section('Links', alsoRunBy('link-text'), inScope('link-text')),
  section(
    'The rest of the page',
    'A check of the whole page runs these. Every check reports an empty shell or a bot challenge.',
    inScope(undefined),
  ),
  section('Image files', 'These judge the [images](images.md) that a check fetches.', IMAGE_RULES),
  section('Followed links', 'This judges the links that led to [extra pages](checks.md#extra-pages).', [LINK_BROKEN]),
  rulesLeft(new Set(PAGE_RULES.flatMap(({ actRules }) => actRules)).size),
];

void writeDoc('docs/rules.md', page.join('\n\n'));
