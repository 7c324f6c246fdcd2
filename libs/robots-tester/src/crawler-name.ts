import { crawlerNamed } from '@gotalt/robots-rules/analysis';

const MAX_TYPED_LENGTH = 1000;

/** Reads a crawler's name as people give it: in any case, with a version, or as a whole user agent from a log. */
export function readCrawlerName(typed: string): { name: string } | { problem: string } {
  const text = typed
    .slice(0, MAX_TYPED_LENGTH)
    .trim()
    .replace(/^user-?agent:\s*/i, '');
  const known = text.match(/[\w-]+/g)?.flatMap((word) => crawlerNamed(word) ?? [])[0];
  const name = /^(\*$|[\w-]+)(?:\/\S*)?$/.exec(text)?.[1] ?? (/[/(]/.test(text) ? known?.name : undefined);
  return name === undefined
    ? { problem: "A crawler's name is one word of letters, digits, - and _, such as Googlebot." }
    : { name: crawlerNamed(name)?.name ?? name };
}
