import { quirksOf, type Crawler } from '@gotalt/robots-tester';
import type { VNode } from 'preact';

export function CrawlerFacts({ crawler }: { crawler: Crawler }): VNode {
  const { name, operator, purpose, source } = crawler;
  const quirks = quirksOf(crawler);
  return (
    <p class="hint">
      {operator}: {purpose}. {quirks.length > 0 && <strong>{quirks.join(' ')} </strong>}
      {source && (
        <a href={source} rel="noreferrer" aria-label={`Source for ${name}`}>
          Source
        </a>
      )}
    </p>
  );
}
