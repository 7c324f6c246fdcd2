import type { Purpose } from '@gotalt/contracts';

export type FetchPurpose = Exclude<Purpose, 'PURPOSE_UNSPECIFIED' | 'UNRECOGNIZED'>;

/** The kinds of thing that are read. Each has its own limits of time and size. */
export type Resource = 'page' | 'image' | 'sitemap';

export interface PurposePolicy {
  /**
   * `named`: only groups addressed to GotAltBot apply, and an unreadable file stops nothing.
   * `full`: that group or else `*`, and an unreadable file stops the request.
   */
  robots: 'named' | 'full' | 'not-consulted';
  mayLeaveSite: boolean;
  resource: Resource;
  /**
   * `turns`: a site is asked only in the check's turn, and not at all if its robots.txt has answered "slow down".
   * `capped`: a site that has just answered so gets few such checks.
   */
  pace?: 'turns' | 'capped';
  /** The answer's status settles it. Its body is passed on only if it is small and quick, as a stand-in's is. */
  glanceOnly?: true;
  /** It must not reach a site twice, so it goes on a new connection: a request that meets a kept one closing is resent. */
  sentOnce?: true;
}

/** The policy that the gateway applies at every hop. A caller can only choose a row. */
export const PURPOSES: Record<FetchPurpose, PurposePolicy> = {
  PURPOSE_ENTERED_PAGE: { robots: 'named', mayLeaveSite: true, resource: 'page', pace: 'capped' },
  PURPOSE_EXTRA_PAGE: { robots: 'full', mayLeaveSite: false, resource: 'page', pace: 'capped' },
  PURPOSE_PAGE_IMAGE: { robots: 'not-consulted', mayLeaveSite: true, resource: 'image' },
  PURPOSE_AUDIT_IMAGE: { robots: 'named', mayLeaveSite: true, resource: 'image' },
  PURPOSE_HOME_PAGE: { robots: 'full', mayLeaveSite: false, resource: 'page', pace: 'capped', glanceOnly: true },
  PURPOSE_SITEMAP: { robots: 'full', mayLeaveSite: false, resource: 'sitemap' },
  PURPOSE_MONITORED_PAGE: {
    robots: 'full',
    mayLeaveSite: true,
    resource: 'page',
    pace: 'turns',
    sentOnce: true,
  },
  PURPOSE_RESEARCH_PAGE: { robots: 'full', mayLeaveSite: true, resource: 'page', sentOnce: true },
};
