import type { Issue } from '@gotalt/contracts';
import { counted } from '@gotalt/wording';
import type { VNode } from 'preact';
import { levelOf } from '../../check/findings';
import { Address, Advice, isSafeThumbnail, Place, SiteText } from '../../html/parts';
import { plainText } from '../../plain-text';
import { dismissalLine, issueFacts, withoutImageData } from '../wording';

export const ISSUE_CSS = `
.issue { margin-top: 1.5rem; break-inside: avoid; }
.issue h3 { line-height: 1.5; }
.pages { margin: .25rem 0; padding: 0; list-style: none; font-size: .88rem; }
.pages li { padding-block: .15rem; }
.changes { margin: 0; padding: 0; list-style: none; }
.changes .finding { margin-top: .9rem; }
.changes p { margin: .15rem 0; }
`;

const EXAMPLE_PAGES = 3;

/** What it is, where it stands and what to do. */
export function IssueEntry({ issue }: { issue: Issue }): VNode {
  const { severity, message, advice, snippet, selector, imageUrl, thumbnail, pageCount } = issue;
  const level = levelOf(severity);
  const pages = issue.pages.slice(0, EXAMPLE_PAGES);
  return (
    <div class="evidence issue">
      <div class={`finding ${level}`}>
        <h3>
          <span class="badge">{level}</span> <SiteText text={message} />
        </h3>
        <Facts issue={issue} />
        <div class="places">
          <Place line={0} snippet={withoutImageData(snippet)} selector={selector} />
        </div>
        {imageUrl && (
          <p class="muted">
            Image: <Address url={withoutImageData(imageUrl)} />
          </p>
        )}
        {advice && <Advice text={advice} />}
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
  const { severity, message, snippet, imageUrl, fixedAt, pages } = issue;
  const level = levelOf(severity);
  const element = withoutImageData(snippet || imageUrl);
  return (
    <li class={`finding ${fixedAt ? 'good' : level}`}>
      <p>
        <span class={`badge ${level}`}>{level}</span> <SiteText text={message} />
      </p>
      {element && (
        <p>
          <code>{plainText(element)}</code>
        </p>
      )}
      <Facts issue={issue} />
      {pages[0] && (
        <p class="muted">
          <Address url={pages[0]} />
        </p>
      )}
    </li>
  );
}

function Facts({ issue }: { issue: Issue }): VNode {
  const { id, rule, wcag } = issue;
  const facts = [issueFacts(issue).join(', '), rule, wcag.length > 0 && `WCAG ${wcag.join(', ')}`, `id ${id}`];
  return <p class="muted">{plainText(facts.filter(Boolean).join(' · '))}</p>;
}

/** Owns up to a list that was cut. */
export function More({ count, noun }: { count: number; noun: string }): VNode | null {
  return count > 0 ? <p class="muted">And {counted(count, `more ${noun}`)}.</p> : null;
}
