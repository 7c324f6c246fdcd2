import { problemsInWords, type Problem, type Severity } from '@gotalt/robots-tester';
import type { VNode } from 'preact';
import { PagedList } from '../parts/paged-list';
import { LineLink } from '../parts/verdict';

const LOOKS: Record<Severity, { name: string; tone: string }> = {
  error: { name: 'Error', tone: 'error' },
  warning: { name: 'Warning', tone: 'warning' },
  note: { name: 'Note', tone: '' },
};

interface ProblemsProps {
  problems: readonly Problem[];
  onGo: (line: number) => void;
}

export function FileCheckView({ problems, onGo }: ProblemsProps): VNode {
  return (
    <>
      <p class="summary" role="status">
        {problemsInWords(problems)}
      </p>
      <p class="hint spaced-after">
        Crawlers ignore an error. A warning is probably not what was meant. A note is only worth knowing.
      </p>
      <ProblemList problems={problems} onGo={onGo} />
    </>
  );
}

export function ProblemList({ problems, onGo }: ProblemsProps): VNode {
  return (
    <PagedList label="Problems" items={problems}>
      {({ severity, line, message }) => (
        <li class="problem">
          <span class={`badge result ${LOOKS[severity].tone}`}>{LOOKS[severity].name}</span>{' '}
          <LineLink line={line} onGo={onGo} /> <span>{message}</span>
        </li>
      )}
    </PagedList>
  );
}
