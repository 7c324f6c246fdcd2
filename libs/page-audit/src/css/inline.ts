import type { Element } from '../dom/element';
import type { Screens } from '../screens';
import { setOf } from '../text';
import type { Styles } from './styles';

const INLINE =
  setOf(`a abbr b bdi bdo big cite code data del dfn em font i ins kbd label mark nobr picture q s samp slot small
  span strike strong sub sup time tspan tt u var wbr`);

/** Whether words run on across it. Every other element stands apart from its neighbours. */
export function isInline(element: Element, styles: Styles, screen: Screens): boolean {
  const display = styles.value(element, 'display', screen);
  return display === undefined ? INLINE.has(element.tagName) : display === 'inline';
}
