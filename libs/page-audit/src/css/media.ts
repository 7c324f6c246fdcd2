import { compileQuery, matches } from 'media-query-fns';
import { DESKTOP, NO_SCREEN, PHONE, type Screens } from '../screens';

const TOUCH = { hover: 'none', anyHover: 'none', pointer: 'coarse', anyPointer: 'coarse' } as const;
const AS_SOLD = { prefersColorScheme: 'light', scripting: 'enabled' } as const;
const sized = (widthPx: number, heightPx: number, dppx: number): Parameters<typeof matches>[1] => ({
  ...{ widthPx, heightPx, dppx, deviceWidthPx: widthPx, deviceHeightPx: heightPx },
  ...AS_SOLD,
});

const ENVIRONMENTS = new Map([
  [PHONE, { ...sized(375, 667, 2), ...TOUCH }],
  [DESKTOP, sized(1280, 800, 1)],
]);

/** The library expands a query into all its alternatives, whose number can double with each condition. */
const MAX_CONDITIONS = 12;
const MAX_LENGTH = 1_000;
const NEVER_ON_A_SCREEN = /^\s*(?:(?:only )?(?:print|speech)\b|not all\s*$)|scripting\s*:\s*none/;

/** The screens on which a list of media queries holds. */
export function screensOf(queries: string): Screens {
  if (queries.length > MAX_LENGTH || queries.split('(').length > MAX_CONDITIONS) return NO_SCREEN;
  try {
    const compiled = compileQuery(queries);
    return [...ENVIRONMENTS].reduce((all, [screen, each]) => (matches(compiled, each) ? all | screen : all), NO_SCREEN);
  } catch {
    // Browsers take a query that they cannot read for false.
    return NO_SCREEN;
  }
}

/** Whether some other screen, or a visitor's settings, could make it hold. */
export function mayHoldElsewhere(queries: string): boolean {
  return !queries.split(',').every((query) => NEVER_ON_A_SCREEN.test(query));
}
