import { tokenize, tokenTypes as Type } from 'css-tree/tokenizer';
import type { Element } from '../dom/element';
import { RESULT_LIMITS } from '../limits';
import type { Screens } from '../screens';
import type { Styles } from './styles';

/** The text that a style puts before or after an element's content. */
export function generatedText(element: Element, styles: Styles, side: 'before' | 'after', screen: Screens): string {
  if (!styles.has(element)) return '';
  const content = styles.text(element, `${side} content`, screen)?.slice(0, RESULT_LIMITS.text);
  if (content === undefined || styles.value(element, `${side} display`, screen) === 'none') return '';

  let text = '';
  let inFunction = '';
  tokenize(content, (type, start, end) => {
    const token = content.slice(start, end);
    if (type === Type.Function) inFunction = token.toLowerCase();
    else if (type === Type.RightParenthesis) inFunction = '';
    else if (type === Type.Ident && inFunction === 'attr(') text += element.attribute(token) ?? '';
    else if (type === Type.String && !inFunction) text += unescape(token.slice(1, -1));
    // What follows a slash is the alternative text for what came before it.
    else if (token === '/') text = '';
  });
  return text;
}

function unescape(text: string): string {
  return text.replace(/\\(?:([\da-f]{1,6})\s?|([^]))/gi, (_, hex: string | undefined, character: string) =>
    hex ? String.fromCodePoint(Math.min(parseInt(hex, 16), 0x10ffff)) : character,
  );
}
