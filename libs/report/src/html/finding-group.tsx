import type { Finding } from '@gotalt/contracts';
import type { VNode } from 'preact';
import type { Group } from '../findings';
import { plainText } from '../plain-text';
import { figure } from '../wording';
import { Rest } from './parts';

const EXAMPLES = 3;

/** `placed` is for findings whose place is already clear. */
export function FindingGroup({ group, placed = false }: { group: Group; placed?: boolean }): VNode {
  const { rule, level, total, findings, message, advice, wcag } = group;
  const shown = findings.length === EXAMPLES + 1 ? findings.length : EXAMPLES;
  const Title = placed ? 'h4' : 'h3';
  return (
    <div class={`finding ${level}`}>
      <Title>
        <span class="badge">{level}</span> {plainText(rule)}{' '}
        <span class="tags">
          {[total > 1 && `${figure(total)} times`, wcag.length > 0 && plainText(`WCAG ${wcag.join(', ')}`)]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </Title>
      {message && <p>{plainText(message)}</p>}
      {!placed && findings.length > 0 && <Places findings={findings.slice(0, shown)} group={group} />}
      {findings.length > shown && (
        <details>
          <summary>{figure(findings.length - shown)} more</summary>
          <Places findings={findings.slice(shown)} group={group} />
        </details>
      )}
      <Rest listed={findings.length} total={total} />
      {advice && <Advice text={advice} />}
    </div>
  );
}

function Places({ findings, group }: { findings: Finding[]; group: Group }): VNode {
  return (
    <ul class="places">
      {findings.map(({ line, selector, snippet, message, advice }) => (
        <li>
          {group.message === undefined && <p>{plainText(message)}</p>}
          {snippet && <code>{plainText(snippet)}</code>}
          <p class="where">{[line > 0 && `Line ${line}`, plainText(selector)].filter(Boolean).join(' · ')}</p>
          {group.advice === undefined && <Advice text={advice} />}
        </li>
      ))}
    </ul>
  );
}

function Advice({ text }: { text: string }): VNode {
  return (
    <p>
      <strong>What to do:</strong> {plainText(text)}
    </p>
  );
}
