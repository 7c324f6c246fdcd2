import type { Dice } from './dice';
import { attribute, setAttribute, type Draft } from './draft';

const HEX = '0123456789abcdef';
const BASE_36 = '0123456789abcdefghijklmnopqrstuvwxyz';
const BASE_64 = `${BASE_36}ABCDEFGHIJKLMNOPQRSTUVWXYZ_-`;

const DRAWS: Record<string, (dice: Dice) => string> = {
  hash: (dice) => dice.text(8, HEX),
  long: (dice) => dice.text(32, HEX),
  vite: (dice) => dice.text(8, BASE_64),
  short: (dice) => dice.text(7, BASE_36),
  count: (dice) => String(dice.below(500)),
  time: (dice) => String(1_790_000_000 + dice.below(9_000_000)),
  email(dice) {
    const key = dice.below(256);
    return Buffer.from([0, ...Buffer.from('desk@example.test')].map((byte) => byte ^ key)).toString('hex');
  },
};

const withQuery = (parameter: string) => (address: string) =>
  address.replace(/(?=#|$)/, `${address.includes('?') ? '&' : '?'}${parameter}`);
const beforeExtension = (token: string) => (address: string) => address.replace(/(?=\.\w{3,4}(?:$|\?))/, token);

/** Some are of kinds that the fingerprint knows nothing of. */
const IN_LINKS = [
  (address: string) => address.replace(/(?=[?#]|$)/, ';jsessionid=⟦long⟧'),
  withQuery('PHPSESSID=⟦long⟧'),
  withQuery('s=⟦long⟧'),
  withQuery('visit=⟦short⟧'),
  withQuery('t=⟦time⟧'),
];
const IN_IMAGES = [
  beforeExtension('.⟦hash⟧'),
  beforeExtension('-⟦vite⟧'),
  beforeExtension('-⟦long⟧'),
  withQuery('v=⟦count⟧'),
  (address: string) => address.replace(/(?=\/[^/]*$)/, '/⟦hash⟧'),
];
const IDS = [':r⟦count⟧:', 'ember⟦count⟧', 'el-⟦short⟧', '⟦vite⟧'];
const CLASSES = ['css-⟦short⟧', 'sc-⟦vite⟧', 'Card_root__⟦vite⟧', 'jsx-⟦time⟧'];

/** Gives a saved page the parts that a live one draws afresh for each visit or build, as blanks. */
export function plantTokens(draft: Draft, dice: Dice): void {
  const [inLink, inImage, id, className] = [
    dice.pick(IN_LINKS),
    dice.pick(IN_IMAGES),
    dice.pick(IDS),
    dice.pick(CLASSES),
  ];
  for (const element of draft.elements()) {
    const [href, src] = [attribute(element, 'href'), attribute(element, 'src')];
    if (href?.startsWith('mailto:')) setAttribute(element, 'href', '/cdn-cgi/l/email-protection#⟦email⟧');
    else if (href && /^(?:\/|http)/.test(href)) setAttribute(element, 'href', inLink?.(href));
    if (src && !src.startsWith('data:')) setAttribute(element, 'src', inImage?.(src));
    if (attribute(element, 'id') === undefined && dice.percent(15)) setAttribute(element, 'id', id);
    if (dice.percent(30)) setAttribute(element, 'class', `${attribute(element, 'class') ?? ''} ${className ?? ''}`);
  }
}

/** A session is one for the whole page, and every other blank is drawn by itself. */
export function fillTokens(html: string, dice: Dice): string {
  const draw = (kind: string): string => DRAWS[kind]?.(dice) ?? '';
  const session = new Map(Object.keys(DRAWS).map((kind) => [kind, draw(kind)]));
  return html.replace(
    /(=?)⟦(\w+)⟧/g,
    (_, equals: string, kind: string) => equals + (equals ? (session.get(kind) ?? '') : draw(kind)),
  );
}
