import type { Issue } from '@gotalt/contracts';
import { counted } from '@gotalt/wording';
import type { VNode } from 'preact';
import { levelOf } from '../../check/findings';
import { criteriaTag } from '../../criteria';
import { Address, Advice, isSafeThumbnail, SiteText } from '../../html/parts';
import { plainText } from '../../plain-text';
import type { IssueGroup } from '../group-issues';
import { dismissalLine, elementOf, issueFacts, withoutImageData } from '../wording';

export const ISSUE_CSS = `
.finding h3 { line-height: 1.5; }
.remedy { break-inside: avoid; break-after: avoid; }
.issue { display: flex; flex-wrap: wrap; gap: .25rem 1rem; margin-top: .75rem; break-inside: avoid; }
.issue > :first-child { flex: 1 1 14rem; min-width: 0; }
.issue p, .changes p { margin: .15rem 0; }
.issue .thumbnail { width: 7rem; min-height: 4rem; margin: 0; }
.element { display: block; padding: .4rem .6rem; }
.pages { margin: .15rem 0; padding: 0; list-style: none; font-size: .88rem; }
.pages li { padding-block: .15rem; }
.changes { margin: 0; padding: 0; list-style: none; }
.changes .finding { margin-top: .9rem; }
`;

const EXAMPLE_PAGES = 3;

/** What is wrong and what to do, and then where each issue stands. */
export function IssueGroupEntry({ group }: { group: IssueGroup }): VNode {
  const [{ severity, message, advice, rule }] = group;
  const level = levelOf(severity);
  const tags = [group.length > 1 && counted(group.length, 'issue'), rule, criteriaTag(group)];
  return (
    <div class={`finding ${level}`}>
      <div class="remedy">
        <h3>
          <span class="badge">{level}</span> <SiteText text={message} />{' '}
          <span class="tags">{plainText(tags.filter(Boolean).join(' · '))}</span>
        </h3>
        {advice && <Advice text={advice} />}
      </div>
      {group.map((issue) => (
        <IssuePlace issue={issue} groupMessage={message} />
      ))}
    </div>
  );
}

function IssuePlace({ issue, groupMessage }: { issue: Issue; groupMessage: string }): VNode {
  const { message, snippet, selector, imageUrl, thumbnail, pageCount } = issue;
  const pages = issue.pages.slice(0, EXAMPLE_PAGES);
  return (
    <div class="issue">
      <div>
        {message !== groupMessage && (
          <p>
            <SiteText text={message} />
          </p>
        )}
        <Element issue={issue} />
        {snippet && imageUrl && (
          <p class="where">
            Image: <Address url={withoutImageData(imageUrl)} />
          </p>
        )}
        <Facts issue={issue} selector={selector} />
        <ul class="pages">
          {pages.map((url) => (
            <li>
              <Address url={url} />
            </li>
          ))}
        </ul>
        <More count={pageCount - pages.length} noun="page" />
        {issue.dismissal && (
          <p class="notice">
            <SiteText text={dismissalLine(issue)} />
          </p>
        )}
      </div>
      {isSafeThumbnail(thumbnail) && (
        <div class="thumbnail">
          <img src={thumbnail} alt="The image that this issue is about" />
        </div>
      )}
    </div>
  );
}

/** For a list of changes. */
export function IssueBrief({ issue }: { issue: Issue }): VNode {
  const { severity, message, fixedAt, pages } = issue;
  const level = levelOf(severity);
  return (
    <li class={`finding ${fixedAt ? 'good' : level}`}>
      <p>
        <span class="badge">{fixedAt ? 'fixed' : level}</span> <SiteText text={message} />
      </p>
      <Element issue={issue} />
      <Facts issue={issue} />
      {pages[0] && (
        <p class="pages">
          <Address url={pages[0]} />
        </p>
      )}
    </li>
  );
}

function Element({ issue }: { issue: Issue }): VNode | null {
  const element = elementOf(issue);
  return element ? <code class="element">{plainText(element)}</code> : null;
}

function Facts({ issue, selector }: { issue: Issue; selector?: string }): VNode {
  const [reach, ...dates] = issueFacts(issue);
  const rest = [...dates, `id ${issue.id}`, selector !== elementOf(issue) && selector].filter(Boolean);
  return (
    <p class="where">
      <strong>{reach}</strong> · {plainText(rest.join(' · '))}
    </p>
  );
}

/** Owns up to a list that was cut. */
export function More({ count, noun }: { count: number; noun: string }): VNode | null {
  return count > 0 ? <p class="where">And {counted(count, `more ${noun}`)}.</p> : null;
}
