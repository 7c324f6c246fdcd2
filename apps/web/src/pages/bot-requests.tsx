import { ALL_KINDS, KINDS, PURPOSES } from '@gotalt/crawl-policy';
import { KIND_WORDS, requestsOf, ROBOTS_MODE_WORDS } from '@gotalt/report/explain';
import type { VNode } from 'preact';

export function RequestsTable(): VNode {
  return (
    <table class="requests" aria-labelledby="requests">
      <thead>
        <tr>
          <th scope="col">Check</th>
          <th scope="col">What is requested</th>
          <th scope="col">Which robots.txt rules apply</th>
        </tr>
      </thead>
      {ALL_KINDS.map((kind) => (
        <tbody>
          {requestsOf(kind).map(({ what, purpose }, index, { length }) => (
            <tr>
              {index === 0 && (
                <th scope="rowgroup" rowSpan={length}>
                  {KIND_WORDS[kind].title}{' '}
                  <span class="hint">{KINDS[kind].visitor ? 'A visitor starts it.' : KIND_WORDS[kind].does}</span>
                </th>
              )}
              <td>{what}</td>
              <td data-label="Rules">
                {ROBOTS_MODE_WORDS[PURPOSES[purpose].robots]}
                {PURPOSES[purpose].resource === 'image' &&
                  PURPOSES[purpose].robots !== 'not-consulted' &&
                  ", at each image's own address"}
              </td>
            </tr>
          ))}
        </tbody>
      ))}
      <tbody>
        <tr>
          <th scope="rowgroup">
            robots.txt tester <span class="hint">A visitor asks for a site&rsquo;s live file.</span>
          </th>
          <td>/robots.txt alone, if our copy has run out or they ask for a new one</td>
          <td data-label="Rules">None: the file itself is always allowed</td>
        </tr>
      </tbody>
    </table>
  );
}
