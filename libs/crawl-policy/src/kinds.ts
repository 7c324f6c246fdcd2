import { QUEUES, type CheckKind, type Queue, type QueuePolicy } from '@gotalt/contracts';
import type { FetchPurpose } from './purposes';

export type Kind = Exclude<CheckKind, 'CHECK_KIND_UNSPECIFIED' | 'UNRECOGNIZED'>;

export interface ImagePolicy {
  purpose: FetchPurpose;
  which: 'all' | 'with-alt-attribute' | 'with-alt-text';
  /** The request may bring its own list, and each image gets a second look. */
  deep?: true;
}

export interface KindPolicy {
  /** As people write it, on the command line and in telemetry. */
  name: string;
  queue: Queue;
  /** A visitor to GotAlt's site can start it. */
  visitor: boolean;
  /** The purpose of its first page. */
  page: FetchPurpose;
  /** Which findings it reports. Sitemap discovery reports none. */
  audit?: 'all' | 'alt-text' | 'headings' | 'link-text';
  extraPages?: true;
  images?: ImagePolicy;
  /** It may send `If-None-Match` and `If-Modified-Since`. */
  conditional?: true;
}

const entered = { queue: 'public', visitor: true, page: 'PURPOSE_ENTERED_PAGE' } as const;

/** The eight kinds of check. */
export const KINDS: Record<Kind, KindPolicy> = {
  CHECK_KIND_FREE_SCAN: { name: 'free-scan', ...entered, audit: 'all', extraPages: true },
  CHECK_KIND_DEEP_AUDIT: {
    name: 'deep-audit',
    ...entered,
    audit: 'all',
    extraPages: true,
    images: { purpose: 'PURPOSE_AUDIT_IMAGE', which: 'with-alt-text', deep: true },
  },
  CHECK_KIND_ALT_TEXT: {
    name: 'alt-text',
    ...entered,
    audit: 'alt-text',
    images: { purpose: 'PURPOSE_PAGE_IMAGE', which: 'all' },
  },
  CHECK_KIND_HEADINGS: { name: 'headings', ...entered, audit: 'headings' },
  CHECK_KIND_LINK_TEXT: { name: 'link-text', ...entered, audit: 'link-text' },
  CHECK_KIND_SITEMAP_DISCOVERY: {
    name: 'sitemap-discovery',
    queue: 'public',
    visitor: false,
    page: 'PURPOSE_HOME_PAGE',
  },
  CHECK_KIND_MONITORING: {
    name: 'monitoring',
    queue: 'monitoring',
    visitor: false,
    page: 'PURPOSE_MONITORED_PAGE',
    conditional: true,
    audit: 'all',
    images: { purpose: 'PURPOSE_PAGE_IMAGE', which: 'all' },
  },
  CHECK_KIND_RESEARCH: {
    name: 'research',
    queue: 'research',
    visitor: false,
    page: 'PURPOSE_RESEARCH_PAGE',
    audit: 'all',
    images: { purpose: 'PURPOSE_PAGE_IMAGE', which: 'with-alt-attribute' },
  },
};

export const ALL_KINDS = Object.keys(KINDS) as Kind[];

export function isKind(value: string): value is Kind {
  return Object.hasOwn(KINDS, value);
}

/** The kind that people call `name`, such as `free-scan`. */
export function kindNamed(name: string): Kind | undefined {
  return ALL_KINDS.find((kind) => KINDS[kind].name === name.toLowerCase());
}

export function queueOf(kind: Kind): QueuePolicy {
  return QUEUES[KINDS[kind].queue];
}

export function nameOfKind(kind: CheckKind): string {
  return isKind(kind) ? KINDS[kind].name : 'unknown';
}
