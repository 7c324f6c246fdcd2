import type { Element } from '../dom/element';
import type { Page } from '../page';

export interface PageHeading {
  element: Element;
  level: number;
  name: string;
}

/** What browsers assume of a heading that states no level. */
const DEFAULT_LEVEL = 2;

export function readHeadings(page: Page): PageHeading[] {
  return page.withRole('heading').map((element) => {
    const level =
      /^[1-9]\d?$/.exec(element.keyword('aria-level') ?? '')?.[0] ?? /^h([1-6])$/.exec(element.tagName)?.[1];
    return { element, level: Number(level ?? DEFAULT_LEVEL), name: page.names.of(element) };
  });
}
