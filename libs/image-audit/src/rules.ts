import type { RuleDescription } from '@gotalt/page-audit';

// An image that does not load still has its text alternative, so that fails no criterion.
const RULES = {
  'image-broken': {
    severity: 'SEVERITY_ERROR',
    wcag: [],
    related: ['1.1.1'],
    actRules: [],
    summary: 'An image does not exist, is damaged, or is not an image.',
    advice: 'Correct the address or upload the file again. If the image is no longer wanted, remove it.',
  },
  'image-empty': {
    severity: 'SEVERITY_ERROR',
    wcag: [],
    related: ['1.1.1'],
    actRules: [],
    summary: 'An image is a file of no bytes.',
    advice: 'Upload the file again. If the image is no longer wanted, remove it.',
  },
  'image-unavailable': {
    severity: 'SEVERITY_WARNING',
    wcag: [],
    related: ['1.1.1'],
    actRules: [],
    summary: "An image's server failed or could not be reached.",
    advice: 'Open the address in a browser. If it still fails, fix the server or move the image.',
  },
  'image-oversized': {
    severity: 'SEVERITY_WARNING',
    wcag: [],
    actRules: [],
    summary: 'An image is larger than 2 MiB or 16 megapixels.',
    advice: 'Scale it to the size at which it is shown and compress it, so that it loads on a slow connection.',
  },
  'image-spacer-alt': {
    severity: 'SEVERITY_WARNING',
    wcag: ['1.1.1'],
    actRules: [],
    summary: 'A spacer or tracking pixel has alt text.',
    advice: 'If it shows nothing, give it alt="" so that screen readers skip it.',
  },
  'image-large-decorative': {
    severity: 'SEVERITY_REVIEW',
    wcag: ['1.1.1'],
    actRules: [],
    summary: 'A large image is marked as decorative.',
    advice: 'If the image tells visitors something that the text around it does not, say that in its alt text.',
  },
  'image-text-not-in-alt': {
    severity: 'SEVERITY_REVIEW',
    wcag: ['1.1.1', '1.4.5'],
    actRules: [],
    summary: 'An image shows words that its alt text lacks. Deep audit only.',
    advice: 'If the words matter, put them in the alt text or, better, on the page as real text.',
  },
  'image-alt-ai-review': {
    severity: 'SEVERITY_REVIEW',
    wcag: ['1.1.1'],
    actRules: [],
    summary: 'A vision model doubts that the alt text fits the image. Deep audit only.',
    advice: 'Compare the alt text with the image. The model has not seen the page, and can be wrong.',
  },
} as const satisfies Record<string, Omit<RuleDescription, 'id'>>;

export type ImageRuleId = keyof typeof RULES;

export const IMAGE_RULES: readonly RuleDescription[] = Object.entries(RULES).map(([id, rule]) => ({ id, ...rule }));

export function imageRule(id: ImageRuleId): Omit<RuleDescription, 'id'> {
  return RULES[id];
}
