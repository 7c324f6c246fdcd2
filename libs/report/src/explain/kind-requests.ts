import { KINDS, PROMISES, type FetchPurpose, type Kind } from '@gotalt/crawl-policy';

/** Which robots.txt rules apply in each mode. */
export const ROBOTS_MODE_WORDS = {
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
export function requestsOf(kind: Kind): { what: string; purpose: FetchPurpose }[] {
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
