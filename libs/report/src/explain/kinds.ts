import { ALL_KINDS, KINDS, PROMISES, type Kind } from '@gotalt/crawl-policy';

export const VISITOR_KINDS = ALL_KINDS.filter((kind) => KINDS[kind].visitor);

const { maxExtraPages, maxImages } = PROMISES;

/** Each kind of check as people are told of it. */
export const KIND_WORDS: Record<Kind, { title: string; does: string }> = {
  CHECK_KIND_FREE_SCAN: {
    title: 'Free scan',
    does: `Every rule, on your page and up to ${maxExtraPages} that it links to.`,
  },
  CHECK_KIND_DEEP_AUDIT: {
    title: 'Deep audit',
    does: `The free scan, and a close look at up to ${maxImages} images that have alt text.`,
  },
  CHECK_KIND_ALT_TEXT: {
    title: 'Alt text',
    does: `The page's text alternatives, with up to ${maxImages} of its images.`,
  },
  CHECK_KIND_HEADINGS: { title: 'Headings', does: "The page's outline, and where it breaks." },
  CHECK_KIND_LINK_TEXT: { title: 'Link text', does: 'Whether each link says where it leads.' },
  CHECK_KIND_SITEMAP_DISCOVERY: {
    title: 'Sitemap discovery',
    does: 'A customer adds a site to monitoring, or asks which pages its sitemap lists.',
  },
  CHECK_KIND_MONITORING: { title: 'Monitoring', does: 'A customer has added the page.' },
  CHECK_KIND_RESEARCH: {
    title: 'Research',
    does: 'GotAlt picks a site, to study the market or to show its owner a finding.',
  },
};
