/** A set of the two screens on which a page is judged, as bits. */
export type Screens = number;

export const NO_SCREEN: Screens = 0;
export const PHONE: Screens = 1;
export const DESKTOP: Screens = 2;
export const EVERY_SCREEN: Screens = PHONE | DESKTOP;

/** For a message about a fault that only some screens show. */
export function onScreens(screens: Screens): string {
  return screens === PHONE ? ' on a phone' : screens === DESKTOP ? ' on a wide screen' : '';
}
