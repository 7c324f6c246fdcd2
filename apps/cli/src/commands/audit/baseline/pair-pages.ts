interface Named {
  path: string;
  title: string;
}

/** For each page of `now` that the earlier audit also had, that page: by its path or, if it has moved, by its title. */
export function pairPages<Before extends Named, Now extends Named>(before: Before[], now: Now[]): Map<Now, Before> {
  const [from, to] = rootsOf(before.map(placeOf), now.map(placeOf));
  const earlier = new Map(before.map((page) => [placeOf(page).slice(from.length), page]));
  const pairs = new Map<Now, Before>();
  for (const page of now) {
    const partner = earlier.get(placeOf(page).slice(to.length));
    if (partner) pairs.set(page, partner);
  }

  const paired = new Set(pairs.values());
  const isOnlyPage = before.length === 1 && now.length === 1;
  const nameOf = ({ title }: Named): string => (isOnlyPage ? 'the page' : title);
  const gone = byUniqueKey(before, nameOf);
  for (const [name, page] of byUniqueKey(now, nameOf)) {
    const partner = gone.get(name);
    if (name && page && partner && !pairs.has(page) && !paired.has(partner)) pairs.set(page, partner);
  }
  return pairs;
}

/** The same on every system. macOS may decompose the letters of a name. */
function placeOf({ path }: Named): string {
  return path
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^(?:\.\/)+/, '');
}

/** The folders, one of each audit, below which most paths are the same. They differ between checkouts. */
function rootsOf(before: string[], now: string[]): [string, string] {
  const [froms, tos] = [sharedFolders(before), sharedFolders(now)];
  // One audit is of a part of the other, where a/index.html must not be taken for index.html.
  const isPart = (part: string[], whole: string[]): boolean => whole.length > 1 && part.includes(whole.at(-1) ?? '');
  let best: { roots: [string, string]; matches: number } = { roots: ['', ''], matches: 0 };
  if (isPart(froms, tos) || isPart(tos, froms)) return best.roots;

  for (const from of froms) {
    const earlier = new Set(before.map((path) => path.slice(from.length)));
    for (const to of tos) {
      const matches = now.filter((path) => earlier.has(path.slice(to.length))).length;
      if (matches > best.matches) best = { roots: [from, to], matches };
    }
  }
  return best.roots;
}

/** Those that hold every path, from the outermost, which is empty, inwards. */
function sharedFolders(paths: string[]): string[] {
  const [first = ''] = paths;
  const folders = ['', ...[...first.matchAll(/\//g)].map(({ index }) => first.slice(0, index + 1))];
  return folders.filter((folder) => paths.every((path) => path.startsWith(folder)));
}

/** A key that several items share has none. */
function byUniqueKey<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item | undefined> {
  const map = new Map<string, Item | undefined>();
  for (const item of items) map.set(keyOf(item), map.has(keyOf(item)) ? undefined : item);
  return map;
}
