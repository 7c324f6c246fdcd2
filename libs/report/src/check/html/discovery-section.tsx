import type { Discovery } from '@gotalt/contracts';
import { figure } from '@gotalt/wording';
import type { VNode } from 'preact';
import { plainText } from '../../plain-text';
import { sitemapFacts } from '../wording';
import { Address, Ending, RuleLine } from '../../html/parts';

export function DiscoverySection({ discovery: { siteUrl, files, pages } }: { discovery: Discovery }): VNode {
  return (
    <section class="card">
      <h2>Sitemaps</h2>
      {siteUrl && (
        <p>
          The site answers at <Address url={siteUrl} />
        </p>
      )}
      <ul class="rows">
        {files.map((file) => (
          <li>
            <Address url={file.url} /> <span class="muted">{plainText(sitemapFacts(file))}</span>
            <Ending of={file} />
          </li>
        ))}
      </ul>
      {pages.length > 0 && (
        <details class="list" open>
          <summary>Pages listed ({figure(pages.length)})</summary>
          <ul class="rows">
            {pages.map(({ url, blocked, robotsRule }) => (
              <li>
                <Address url={url} /> {blocked && <span class="badge warning">blocked</span>}
                {robotsRule && <RuleLine rule={robotsRule} />}
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
