import type { Page } from '../page';

/** For work that several rules share. */
export function oncePerPage<Value>(compute: (page: Page) => Value): (page: Page) => Value {
  const known = new WeakMap<Page, Value>();
  return (page) => {
    if (!known.has(page)) known.set(page, compute(page));
    return known.get(page) as Value;
  };
}
