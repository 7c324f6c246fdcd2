import { KINDS, PROMISES, type FetchPurpose, type Kind } from '@gotalt/crawl-policy';

/** Which robots.txt rules apply in each mode. */
export const ROBOTS_MODE_WORDS = {
  named: `Only groups that name ${PROMISES.token}`,
  full: `The ${PROMISES.token} group, or else the * group`,
  'not-consulted': 'They follow their page',
};

interface PurposeWords {
  /** All that a check may request for this purpose. */
  all: string;
  /** One such request, to follow "This is". */
  one: string;
}

const HOME_AND_SITEMAPS = "The home page, at its www or bare name, and the site's own sitemap files";
const SOME_IMAGES = `Up to ${PROMISES.maxImages} of its images`;

/** Each purpose of a request as people are told of it. */
export const PURPOSE_WORDS: Record<FetchPurpose, PurposeWords> = {
  PURPOSE_ENTERED_PAGE: { all: 'The page that they entered', one: 'the page they entered' },
  PURPOSE_EXTRA_PAGE: {
    all: `Up to ${PROMISES.maxExtraPages} pages of the same site that it links to`,
    one: 'a page that the entered page links to',
  },
  PURPOSE_PAGE_IMAGE: { all: SOME_IMAGES, one: 'an image on the checked page (which may be on another site)' },
  PURPOSE_AUDIT_IMAGE: { all: SOME_IMAGES, one: 'an image on the entered page (which may be on another site)' },
  PURPOSE_HOME_PAGE: { all: HOME_AND_SITEMAPS, one: 'the home page, read to see where the site answers' },
  PURPOSE_SITEMAP: { all: HOME_AND_SITEMAPS, one: "a sitemap, read to list the site's pages" },
  PURPOSE_MONITORED_PAGE: { all: 'The monitored page', one: 'the monitored page' },
  PURPOSE_RESEARCH_PAGE: { all: 'One page', one: 'the one page that research reads of a site' },
};

const IMAGES = { all: '', 'with-alt-attribute': ' that have an alt attribute', 'with-alt-text': ' that have alt text' };

interface Requests {
  what: string;
  purpose: FetchPurpose;
}

/** Read from the table that the services go by, so that the two cannot differ. */
export function requestsOf(kind: Kind): Requests[] {
  const { page, extraPages, images } = KINDS[kind];
  const requests = [requestsFor(page)];
  if (extraPages) requests.push(requestsFor('PURPOSE_EXTRA_PAGE'));
  if (images) requests.push(requestsFor(images.purpose, IMAGES[images.which]));
  return requests;
}

function requestsFor(purpose: FetchPurpose, which = ''): Requests {
  return { what: PURPOSE_WORDS[purpose].all + which, purpose };
}
