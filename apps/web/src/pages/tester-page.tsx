import type { VNode } from 'preact';
import { SitePage } from './site-page';
import { TesterGuide } from './tester-guide';

export function TesterPage({ standalone }: { standalone?: boolean }): VNode {
  return (
    <SitePage title="robots.txt tester" section="/" script="tester" standalone={standalone}>
      <h1>robots.txt tester</h1>
      <p class="lede">
        See which addresses a file blocks, for which crawlers, and why. New to robots.txt?{' '}
        <a href="#guide">Read the short guide</a>.
      </p>
      <div id="tester" data-live-api={standalone ? undefined : '/api/robots'}>
        <noscript>
          <p class="notice warning">The tester works in your browser, so it needs JavaScript.</p>
        </noscript>
      </div>
      <TesterGuide />
    </SitePage>
  );
}
