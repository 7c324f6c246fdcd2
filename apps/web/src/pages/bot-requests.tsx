import { ALL_KINDS, KINDS, PROMISES, PURPOSES, type FetchPurpose, type Kind } from '@gotalt/crawl-policy';
import type { VNode } from 'preact';
import { KIND_WORDS } from '../kind-words';

const RULES = {
  named: `Only groups that name ${PROMISES.token}`,
  full: `The ${PROMISES.token} group, or else the * group`,
  'not-consulted': 'They follow their page',
};

const PAGES: Partial<Record<FetchPurpose, string>> = {
  PURPOSE_ENTERED_PAGE: 'The page that they entered',
  PURPOSE_HOME_PAGE: "The home page, at its www or bare name, and the site's own sitemap files",
  PURPOSE_MONITORED_PAGE: 'The monitored page',
  PURPOSE_RESEARCH_PAGE: 'One page',
};

const IMAGES = { all: '', 'with-alt-attribute': ' that have an alt attribute', 'with-alt-text': ' that have alt text' };

/** Read from the table that the services go by, so that the two cannot differ. */
function requestsOf(kind: Kind): { what: string; purpose: FetchPurpose }[] {
  const { page, extraPages, images } = KINDS[kind];
  const requests = [{ what: PAGES[page] ?? 'A page', purpose: page }];
  if (extraPages) {
    const what = `Up to ${PROMISES.maxExtraPages} pages of the same site that it links to`;
    requests.push({ what, purpose: 'PURPOSE_EXTRA_PAGE' });
  }
  if (images) {
    requests.push({
      what: `Up to ${PROMISES.maxImages} of its images${IMAGES[images.which]}`,
      purpose: images.purpose,
    });
  }
  return requests;
}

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
                {RULES[PURPOSES[purpose].robots]}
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
