import { defaultTreeAdapter as tree } from 'parse5';
import type { Dice } from './dice';
import { descendants, setAttribute, type Draft, type Element } from './draft';

/** Returns the element whose findings it has changed, if the page has one of the kind. */
type Break = (draft: Draft, dice: Dice) => Element | undefined;

function changing(tagNames: string[], change: (element: Element) => void): Break {
  return (draft, dice) => {
    const element = dice.pick(draft.elements(...tagNames));
    if (element) change(element);
    return element;
  };
}

function adding(markup: (word: string) => string): Break {
  return (draft, dice) => {
    const next = dice.pick(draft.elements('div', 'p'));
    return next && draft.insertBefore(next, markup(dice.text(6)))[0];
  };
}

function unname(element: Element): void {
  for (const name of ['alt', 'title', 'aria-label', 'aria-labelledby', 'placeholder']) setAttribute(element, name);
  element.childNodes = [];
}

export const BREAKS: readonly Break[] = [
  changing(['img'], unname),
  changing(['a'], unname),
  changing(['button'], unname),
  changing(['input', 'iframe', 'h2', 'h3'], unname),
  changing(['a'], (link) => {
    setAttribute(link, 'target', '_blank');
  }),
  changing(['div', 'ul'], (element) => {
    setAttribute(element, 'aria-lable', 'Offers');
  }),
  adding((word) => `<img src="/${word}.jpg">`),
  adding(() => '<button class="btn btn-primary"></button>'),
  adding((word) => `<a href="/${word}">Click here</a>`),
  adding((word) => `<input name="${word}">`),
];

function naming(element: Element, dice: Dice): void {
  const name = `Go to ${dice.text(6)}`;
  if (element.tagName === 'img') setAttribute(element, 'alt', name);
  else if (['a', 'button'].includes(element.tagName) && dice.percent(50)) tree.insertText(element, name);
  else setAttribute(element, 'aria-label', name);
}

/** By rule. */
export const MENDS: Record<string, (element: Element, dice: Dice) => void> = {
  'image-alt': naming,
  'link-name': naming,
  'button-name': naming,
  'field-name': naming,
  'iframe-name': naming,
  'heading-name': naming,
  'link-generic': naming,
  'link-symbols-as-text': naming,
  'link-new-window': (link) => {
    setAttribute(link, 'target');
  },
  'link-address-as-text': (link) => {
    tree.detachNode(link);
  },
  'aria-hidden-focus': (element) => {
    setAttribute(element, 'aria-hidden');
  },
};

const ROWS: readonly ((word: string, network: string) => string)[] = [
  (_, network) => `<a href="#"><i class="bi bi-${network}"></i></a>`,
  (word) => `<div class="card"><b>The ${word}</b><button class="btn btn-primary"></button></div>`,
  (word) => `<div><a href="#"><i class="fa fa-trash"></i></a> <span>Order ${word}</span></div>`,
  (word) => `<div><span>Your ${word}</span><input type="text"></div>`,
  (word) => `<div><img src="/star.png"> for ${word}</div>`,
];

/** Adds rows of faulty elements that differ in little or nothing, as saved pages have few. Returns those elements. */
export function plantLookAlikes(draft: Draft, dice: Dice): Element[] {
  return dice.some(ROWS, 60).flatMap((item) => {
    const items = ['twitter', 'youtube', 'flickr', 'discord'].map((network) => item(dice.text(6), network));
    const row = adding(() => `<div>${items.join('')}</div>`)(draft, dice);
    return row ? descendants(row) : [];
  });
}
