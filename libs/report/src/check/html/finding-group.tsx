import type { Finding } from '@gotalt/contracts';
import { figure } from '@gotalt/wording';
import type { VNode } from 'preact';
import type { Group } from '../findings';
import { plainText } from '../../plain-text';
import { Advice, FindingTags, Place, Rest } from '../../html/parts';

const EXAMPLES = 3;

/** `placed` is for findings whose place is already clear. */
export function FindingGroup({ group, placed = false }: { group: Group; placed?: boolean }): VNode {
  const { rule, level, total, findings, message, advice, criteria } = group;
  const shown = findings.length === EXAMPLES + 1 ? findings.length : EXAMPLES;
  const Title = placed ? 'h4' : 'h3';
  return (
    <div class={`finding ${level}`}>
      <Title>
        <span class="badge">{level}</span> {plainText(rule)} <FindingTags total={total} criteria={criteria} />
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
          <Place {...{ line, selector, snippet }} />
          {group.advice === undefined && <Advice text={advice} />}
        </li>
      ))}
    </ul>
  );
}
