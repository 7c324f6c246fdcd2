import type { Finding, PageImage } from '@gotalt/contracts';
import { addressV1, fingerprintV1 } from '../fingerprint';
import { sharedTextFingerprint } from '../identity/identifier';
import { imageSnippet } from '../image-keys';
import { WARNING } from '../rule-description';
import { plainWords, quote, tidy } from '../text';
import { citeCriteria } from '../wcag';
import { whatToWriteAlone } from './advice';
import { FAILURE_F30, USELESS } from './faults';
import { whyUseless } from './useless-text';

/**
 * Judges an alt text that a caller gave for an image. The finding has the fingerprint that the text would have in a page,
 * by which a double is known.
 */
export function judgeListedAlt({ url, alt = '', language, selector, line }: PageImage): Finding | undefined {
  const text = tidy(alt);
  const words = plainWords(text);
  // With no markup to go by, the image may be an icon or a link.
  const why = text && whyUseless({ text, words, url, language, mayBeLabel: true, isInSeries: false });
  if (!why) return undefined;

  const [rule, fault] = USELESS[why];
  return {
    rule,
    severity: WARNING,
    actRules: [],
    ...citeCriteria(FAILURE_F30, WARNING),
    message: `The alt text ${quote(text)} ${fault}.`,
    selector: selector || 'img',
    line,
    snippet: imageSnippet({ url, alt }),
    advice: whatToWriteAlone(words, why),
    fingerprint: sharedTextFingerprint(rule, text.toLowerCase()),
    fingerprintV1: fingerprintV1(rule, addressV1(url)),
  };
}
