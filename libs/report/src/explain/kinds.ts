import { ALL_KINDS, KINDS, PROMISES, type Kind } from '@gotalt/crawl-policy';

export const VISITOR_KINDS = ALL_KINDS.filter((kind) => KINDS[kind].visitor);

const { maxExtraPages, maxImages } = PROMISES;

interface KindWords {
  /** Its name on a form, in a list and above its report. */
  title: string;
  /** What such checks are for. */
  does: string;
  /** What set off one such check, told afterwards to the site's owner. */
  occasion: string;
}

/** Each kind of check as people are told of it. */
export const KIND_WORDS: Record<Kind, KindWords> = {
  CHECK_KIND_FREE_SCAN: {
    title: 'Free scan',
    does: `Every rule, on your page and up to ${maxExtraPages} that it links to.`,
    occasion: "A visitor ran GotAlt's free scan.",
  },
  CHECK_KIND_DEEP_AUDIT: {
    title: 'Deep audit',
    does: `The free scan, and a close look at up to ${maxImages} images that have alt text.`,
    occasion: "A visitor ran GotAlt's deep AI audit.",
  },
  CHECK_KIND_ALT_TEXT: {
    title: 'Alt text check',
    does: `The page's text alternatives, with up to ${maxImages} of its images.`,
    occasion: "A visitor ran GotAlt's alt text checker.",
  },
  CHECK_KIND_HEADINGS: {
    title: 'Headings check',
    does: "The page's outline, and where it breaks.",
    occasion: "A visitor ran GotAlt's heading checker.",
  },
  CHECK_KIND_LINK_TEXT: {
    title: 'Link text check',
    does: 'Whether each link says where it leads.',
    occasion: "A visitor ran GotAlt's link text checker.",
  },
  CHECK_KIND_SITEMAP_DISCOVERY: {
    title: 'Sitemap discovery',
    does: 'A customer adds a site to monitoring, or asks which pages its sitemap lists.',
    occasion: 'A customer added a site to monitoring, or asked for its pages.',
  },
  CHECK_KIND_MONITORING: {
    title: 'Monitoring check',
    does: 'A customer has added the page.',
    occasion: 'A customer has GotAlt monitor a page.',
  },
  CHECK_KIND_RESEARCH: {
    title: 'Research check',
    does: 'GotAlt picks a site, to study the market or to show its owner a finding.',
    occasion: 'GotAlt chose a site for its own research.',
  },
};
