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

/** JSON leaves C1 control characters as they are, and some terminals obey them, so they are escaped too. */
export function terminalJson(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, null, indent);
  return json.replace(/[\u007f-\u009f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}
