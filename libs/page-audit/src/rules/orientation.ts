import { cascade } from '../css/cascade';
import type { Declared, Styles } from '../css/styles';
import type { Element } from '../dom/element';
import { ERROR } from '../rule-description';
import { DESKTOP, PHONE } from '../screens';
import { isBlank } from '../text';
import type { Rule } from './rule';

const PROPERTIES = ['transform', 'rotate'];
const DEGREES_PER_UNIT = new Map(Object.entries({ deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 }));
const TOLERANCE_DEGREES = 0.5;

function toDegrees(angle: string): number {
  return parseFloat(angle) * (DEGREES_PER_UNIT.get(/[a-z]+$/.exec(angle)?.[0] ?? '') ?? 0) || 0;
}

/** How far a value of either property turns an element in the plane of the screen. */
function turnOf(value: string): number {
  if (!value.includes('(')) return /^(?:z |0 0 1 )?\S+$/.test(value) ? toDegrees(value.split(' ').at(-1) ?? '') : 0;
  let degrees = 0;
  for (const [, name, list = ''] of value.slice(0, 1_000).matchAll(/(\w+)\(([^()]*)\)/g)) {
    const [a = '', b = '', c = '', d = ''] = list.split(',').map((part) => part.trim());
    if (name === 'rotate' || name === 'rotatez') degrees += b ? 0 : toDegrees(a);
    else if (name === 'rotate3d') degrees += Number(a) || Number(b) ? 0 : toDegrees(d) * Math.sign(Number(c));
    else if (name?.startsWith('matrix')) degrees += (Math.atan2(Number(b), Number(a)) * 180) / Math.PI;
  }
  return degrees;
}

function isTurnedByOrientation(element: Element, property: string, styles: Styles): boolean {
  // Our phone is upright and our wide screen is not. A phone on its side is among the rivals.
  const [upright, ...others] = [PHONE, DESKTOP].map((screen) => styles.winner(element, property, screen));
  const degreesOf = (declared: Declared | undefined): number =>
    declared ? turnOf(styles.resolve(element, declared).toLowerCase()) : 0;
  return [...others, ...styles.rivals(element, property, PHONE)].some((other) => {
    const difference = Math.abs(degreesOf(other) - degreesOf(upright)) % 180;
    return (upright?.byOrientation || other?.byOrientation) && Math.abs(difference - 90) < TOLERANCE_DEGREES;
  });
}

export const orientationLock: Rule = {
  id: 'orientation-lock',
  severity: ERROR,
  actRules: ['b33eff'],
  wcag: ['1.3.4'],
  summary: 'The page turns its content by a quarter when the screen is turned, which holds it to one orientation.',
  advice: 'Remove the rotation, and let the layout fit either orientation. Some people cannot turn their device.',
  *check(page) {
    const mayTurn = (style: Element): boolean =>
      /\(\s*orientation/i.test(`${style.attribute('media') ?? ''}${style.ownText}`);
    if (!page.tagged('style').some(mayTurn)) return;
    const styles = cascade(page, { declarations: /(?:transform|rotate)\s*:/ });
    const hasText = (element: Element): boolean => !element.unseen && !isBlank(element.ownText);

    for (const element of styles.elements) {
      if (!PROPERTIES.some((property) => isTurnedByOrientation(element, property, styles))) continue;
      // An arrow that follows the layout locks nothing.
      if (!hasText(element) && !page.findInside(element, hasText)) continue;
      yield { element, message: 'It is turned by a quarter in one orientation of the screen, and not in the other.' };
    }
  },
};
