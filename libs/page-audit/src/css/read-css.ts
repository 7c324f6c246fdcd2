import { tokenize, tokenTypes as Type } from 'css-tree/tokenizer';

export interface Declaration {
  property: string;
  value: string;
  important: boolean;
}

/** A style rule, an at-rule, or a whole stylesheet or style attribute. */
export interface Block {
  /** Its selectors, or its at-rule with the condition. */
  prelude: string;
  parent: Block | undefined;
  declarations: Declaration[];
}

/** A value is read again for each element that has it. */
const MAX_VALUE_LENGTH = 600;
const COMMENT = /\/\*[^]*?(?:\*\/|$)/g;

/**
 * Every block of a stylesheet in source order, the first being the sheet itself. A syntax tree would cost more than
 * the rest of the audit, and all that is needed is where blocks and declarations end. Only the declarations that match
 * `wanted` are kept.
 */
export function readCss(css: string, wanted: RegExp): [Block, ...Block[]] {
  let block: Block = { prelude: '', parent: undefined, declarations: [] };
  const blocks: [Block, ...Block[]] = [block];
  /** Where the prelude or declaration being read began; -1 between them. */
  let start = -1;
  let hasComment = false;
  /** The brackets still to be closed. Inside them nothing ends, even if that swallows the rest of the sheet. */
  const awaited: number[] = [];

  const take = (end: number): string => {
    const text = start < 0 ? '' : css.slice(start, end);
    const clean = hasComment ? text.replace(COMMENT, '') : text;
    start = -1;
    hasComment = false;
    return clean;
  };

  const endStatement = (end: number): void => {
    const text = take(end);
    if (text.startsWith('@')) blocks.push({ prelude: text.trim(), parent: block, declarations: [] });
    else if (wanted.test(text)) block.declarations.push(toDeclaration(text));
  };

  tokenize(css, (type, tokenStart) => {
    if (type === Type.WhiteSpace || type === Type.CDO || type === Type.CDC) return;
    if (type === Type.Comment) {
      hasComment = start >= 0;
    } else if (type === Type.Semicolon && awaited.length === 0) {
      endStatement(tokenStart);
    } else if (type === Type.LeftCurlyBracket && awaited.length === 0) {
      block = { prelude: take(tokenStart).trim(), parent: block, declarations: [] };
      blocks.push(block);
    } else if (type === Type.RightCurlyBracket && awaited.length === 0 && block.parent) {
      endStatement(tokenStart);
      block = block.parent;
    } else {
      if (start < 0) start = tokenStart;
      if (type === Type.Function || type === Type.LeftParenthesis) awaited.push(Type.RightParenthesis);
      else if (type === Type.LeftSquareBracket) awaited.push(Type.RightSquareBracket);
      else if (awaited.length > 0 && type === awaited.at(-1)) awaited.pop();
    }
  });
  endStatement(css.length);
  return blocks;
}

function toDeclaration(text: string): Declaration {
  const colon = text.indexOf(':');
  const name = text.slice(0, colon).trim();
  const property = name.startsWith('--') ? name : name.toLowerCase();
  const important = /!\s*important\s*$/i.exec(text);
  const value = text
    .slice(colon + 1, important?.index)
    .trim()
    .slice(0, MAX_VALUE_LENGTH);
  return { property, value, important: important !== null };
}
