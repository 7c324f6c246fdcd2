import type { Finding, PageImage } from '@gotalt/contracts';
import { addressV1, fingerprint, fingerprintV1, stableAddress } from '@gotalt/page-audit/fingerprint';
import { imageSnippet } from '@gotalt/page-audit/image-keys';
import { citeCriteria } from '@gotalt/page-audit/wcag';
import { isDataAddress } from './data-address';
import { imageRule, type ImageRuleId } from './rules';

export interface Problem {
  rule: ImageRuleId;
  message: string;
}

const NOT_SHOWN: readonly ImageRuleId[] = ['image-broken', 'image-empty', 'image-unavailable'];
/** An image that is marked as decorative takes nothing from anyone by its absence. */
const MISSING_ORNAMENT = { severity: 'SEVERITY_WARNING', related: [] } as const;

export function findingOf({ rule, message }: Problem, { url, alt, selector, line }: PageImage): Finding {
  const isOrnament = alt?.trim() === '' && NOT_SHOWN.includes(rule);
  const { severity, actRules, advice, ...criteria } = { ...imageRule(rule), ...(isOrnament && MISSING_ORNAMENT) };
  return {
    rule,
    severity,
    actRules: [...actRules],
    ...citeCriteria(criteria, severity),
    message,
    // An image from a request's list has no place in a page that we know of.
    selector: selector || 'img',
    line,
    snippet: imageSnippet({ url, alt }),
    advice,
    fingerprint: fingerprint(rule, isDataAddress(url) ? url : stableAddress(url)),
    fingerprintV1: fingerprintV1(rule, isDataAddress(url) ? url : addressV1(url)),
  };
}
