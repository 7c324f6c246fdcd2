const LINE_BREAKS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;
const CONTROLS = /[\p{Cc}\p{Cs}]/gu;

/**
 * A site's text as one line that a terminal only prints. It cannot move the cursor, set a colour, start a line of
 * its own or reorder what stands beside it. A control character leaves a visible trace, so nothing is hidden.
 */
export function plainText(text: string): string {
  return text.replace(LINE_BREAKS, ' ').replace(DIRECTION_MARKS, '').replace(CONTROLS, '\ufffd');
}
