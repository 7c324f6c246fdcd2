import { figure } from '@gotalt/wording';
import type { VNode } from 'preact';
import { common } from '../check/findings';
import { Provenance } from '../check/html/report';
import { wasRead } from '../check/wording';
import { renderStandalonePage } from '../html/page-frame';
import { Advice, Card, Ending, Rest, SiteText } from '../html/parts';
import { plainText } from '../plain-text';
import type { FileIssue, RuleIssues, SiteAudit } from './site-audit';
import { auditNotes, placesOf, sectionsOf, summaryOf, tagsOf, titleOf } from './wording';

const ISSUES_PER_RULE = 200;
const OPEN_ISSUES = 5;
const EXAMPLE_PAGES = 5;
const MAX_UNREAD = 200;

/** The report as one self-contained HTML file. */
export function auditPage(audit: SiteAudit): string {
  return renderStandalonePage({ title: `${titleOf(audit)} · GotAltBot`, body: <AuditReport audit={audit} /> });
}

function AuditReport({ audit }: { audit: SiteAudit }): VNode {
  const { verdict, detail } = summaryOf(audit);
  const unread = audit.result.pages.filter((page) => !wasRead(page));
  const notes = auditNotes(audit);
  return (
    <>
      <h1>{titleOf(audit)}</h1>
      <p class={`notice verdict ${verdict.tone}`}>{plainText(verdict.text)}</p>
      {detail && <p class="muted">{plainText(detail)}</p>}
      {sectionsOf(audit).map(({ kind, title, list, remark }) => (
        <Card title={title}>
          {remark && <p class="muted">{remark}</p>}
          {list.byRule(ISSUES_PER_RULE).map((group) => (
            <Rule group={group} isFixed={kind === 'fixed'} />
          ))}
        </Card>
      ))}
      {unread.length > 0 && (
        <Card title="Not read">
          {unread.slice(0, MAX_UNREAD).map((page) => (
            <Ending of={page} />
          ))}
          <Rest listed={MAX_UNREAD} total={unread.length} />
        </Card>
      )}
      {notes.length > 0 && (
        <Card title="Notes">
          <ul>
            {notes.map((note) => (
              <li>{plainText(note)}</li>
            ))}
          </ul>
        </Card>
      )}
      <Provenance result={audit.result} />
    </>
  );
}

function Rule({ group, isFixed }: { group: RuleIssues; isFixed: boolean }): VNode {
  const { rule, level, total, issues } = group;
  const advice = isFixed ? undefined : common(issues.map(({ finding }) => finding.advice));
  const withAdvice = !isFixed && advice === undefined;
  return (
    <div class={`finding ${isFixed ? 'good' : level}`}>
      <h3>
        <span class="badge">{level}</span> {plainText(rule)}{' '}
        <span class="tags">{plainText(tagsOf(group).join(' · '))}</span>
      </h3>
      <Issues issues={issues.slice(0, OPEN_ISSUES)} withAdvice={withAdvice} />
      {issues.length > OPEN_ISSUES && (
        <details>
          <summary>{figure(issues.length - OPEN_ISSUES)} more</summary>
          <Issues issues={issues.slice(OPEN_ISSUES)} withAdvice={withAdvice} />
        </details>
      )}
      <Rest listed={issues.length} total={total} />
      {advice && <Advice text={advice} />}
    </div>
  );
}

function Issues({ issues, withAdvice }: { issues: FileIssue[]; withAdvice: boolean }): VNode {
  return (
    <ul class="places">
      {issues.map((issue, index) => {
        const { message, snippet, selector, advice } = issue.finding;
        return (
          <li>
            {message !== issues[index - 1]?.finding.message && (
              <p>
                <SiteText text={message} />
              </p>
            )}
            <code>{plainText(snippet || selector)}</code>
            <p class="where">{plainText(placesOf(issue, EXAMPLE_PAGES))}</p>
            {withAdvice && <Advice text={advice} />}
          </li>
        );
      })}
    </ul>
  );
}
