import { defaultTreeAdapter as tree } from 'parse5';
import type { Dice } from './dice';
import { attribute, childrenOf, descendants, moveBefore, setAttribute, type Draft, type Element } from './draft';

type Edit = (draft: Draft, dice: Dice) => void;

const BLOCKS = ['div', 'p', 'ul', 'section', 'figure', 'form', 'table'];

function changeClasses(elements: Element[], change: (name: string) => string): void {
  for (const element of elements) setAttribute(element, 'class', attribute(element, 'class')?.replace(/\S+/g, change));
}

/** What a site does to a page from week to week without adding or mending a fault. */
export const HARMLESS_EDITS: Record<string, Edit> = {
  restyle(draft, dice) {
    for (const element of dice.some(draft.elements(), 50)) {
      const added = dice.pick(['btn-success', 'mt-4 flex', 'text-lg', 'theme-dark', 'active', 'is-open']) ?? '';
      setAttribute(element, 'class', `${added} ${attribute(element, 'class') ?? ''}`);
      if (dice.percent(20))
        setAttribute(element, 'style', `${attribute(element, 'style') ?? ''};margin:${dice.below(9)}px`);
    }
  },

  'rename every class'(draft, dice) {
    const names = new Map<string, string>();
    changeClasses(draft.elements(), (name) => names.get(name) ?? names.set(name, dice.text(6)).get(name) ?? '');
  },

  wrap(draft, dice) {
    for (const element of dice.some(draft.elements(...BLOCKS, 'a', 'button', 'img', 'input', 'iframe'), 25)) {
      const tag = BLOCKS.includes(element.tagName) ? 'div' : 'span';
      const [wrapper] = draft.insertBefore(element, `<${tag} class="wrapper"></${tag}>`);
      tree.detachNode(element);
      if (wrapper) tree.appendChild(wrapper, element);
    }
  },

  unwrap(draft, dice) {
    const isPlain = ({ attrs }: Element): boolean =>
      !attrs.some(({ name }) => /^(?:role|aria-|hidden|style)/.test(name));
    for (const wrapper of dice.some(draft.elements('div', 'span').filter(isPlain), 15)) {
      for (const node of [...wrapper.childNodes]) moveBefore(wrapper, node);
      tree.detachNode(wrapper);
    }
  },

  reorder(draft, dice) {
    for (const parent of dice.some(draft.elements('ul', 'ol', 'div', 'tbody', 'section'), 30)) {
      const shuffled = dice.shuffled(childrenOf(parent));
      parent.childNodes = parent.childNodes.map((node) => (tree.isElementNode(node) ? (shuffled.pop() ?? node) : node));
    }
  },

  'move blocks'(draft, dice) {
    const blocks = draft.elements(...BLOCKS);
    for (let moves = 0; moves < 3; moves++) {
      const [block, next] = [dice.pick(blocks), dice.pick(blocks)];
      if (block && next && block !== next && !descendants(block).includes(next)) moveBefore(next, block);
    }
  },

  'add content'(draft, dice) {
    for (const next of dice.some(draft.elements(...BLOCKS), 8)) {
      const word = dice.text(7);
      const extra = dice.pick([
        '',
        `<a href="/${word}">On ${word}</a>`,
        `<button>Buy ${word}</button>`,
        `<img src="/${word}.jpg" alt="A tall tree">`,
      ]);
      draft.insertBefore(next, `<div>News of ${word}. ${extra ?? ''}</div>`);
    }
  },

  'edit text'(draft, dice) {
    for (const { childNodes } of draft.elements('p', 'div', 'span', 'li', 'td', 'time', 'b')) {
      for (const node of childNodes) {
        if (!tree.isTextNode(node) || node.value.trim() === '') continue;
        node.value = node.value.replace(/\d+/, () => String(dice.below(60)));
        if (dice.percent(10)) node.value = `Now ${node.value}`;
      }
    }
  },

  'move images to another host'(draft) {
    for (const image of draft.elements('img')) {
      setAttribute(
        image,
        'src',
        attribute(image, 'src')?.replace(/^(?:(?:https?:)?\/\/[^/]+)?(?=\/)/, 'https://cdn.example.test'),
      );
    }
  },

  'reorder attributes'(draft, dice) {
    for (const element of draft.elements())
      element.attrs = [...element.attrs.slice(0, 1), ...dice.shuffled(element.attrs.slice(1))];
  },
};
