import type { VNode } from 'preact';
import { SitePage } from './site-page';

export function TroublePage({ statusCode, message }: { statusCode: number; message: string }): VNode {
  const title = statusCode === 404 ? 'Not found' : 'That did not work';
  return (
    <SitePage title={title}>
      <h1>{title}</h1>
      <p class="lede">{message}</p>
      <p>
        <a href="/check">Run a new check</a> or <a href="/">test a robots.txt</a>.
      </p>
    </SitePage>
  );
}
