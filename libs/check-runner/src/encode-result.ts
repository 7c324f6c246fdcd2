import type { CheckResult, Finding } from '@gotalt/contracts';

const SEVERITIES: Finding['severity'][] = ['SEVERITY_ERROR', 'SEVERITY_WARNING', 'SEVERITY_REVIEW'];

/** No list of a result that fits a message can be longer than this, so longer ones need not even be measured. */
const MAX_LIST_LENGTH = 20_000;

/** A list that can be cut. Cutting it sets the flags that say so. */
interface Cuttable {
  items: unknown[];
  keep(count: number): void;
}

/** A result's proto3 JSON, within `maxBytes`. The largest list gives way first, and totals stay true. */
export function encodeResult(whole: CheckResult, maxBytes: number): Buffer {
  const result = {
    ...whole,
    pages: whole.pages.map((page) => ({ ...page })),
    discovery: whole.discovery && { ...whole.discovery },
  };
  for (const list of cuttables(result)) if (list.items.length > MAX_LIST_LENGTH) list.keep(MAX_LIST_LENGTH);

  for (;;) {
    const encoded = Buffer.from(JSON.stringify(result));
    const excess = encoded.length - maxBytes;
    if (excess <= 0) return encoded;

    const [largest] = cuttables(result)
      .filter(({ items }) => items.length > 0)
      .map((list) => ({ list, bytes: Buffer.byteLength(JSON.stringify(list.items)) }))
      .sort((a, b) => b.bytes - a.bytes);
    if (!largest) throw new Error(`A result does not fit ${maxBytes} bytes even without its lists.`);
    // By half at most, so that one long list does not pay for all the others.
    const share = Math.max(0.5, 1 - excess / largest.bytes);
    largest.list.keep(Math.floor(largest.list.items.length * share));
  }
}

function cuttables(result: CheckResult): Cuttable[] {
  function list<Owner>(owner: Owner, key: keyof Owner, flag?: () => void, cut = first): Cuttable {
    const items = owner[key] as never[];
    return {
      items,
      keep(count) {
        owner[key] = cut(items, count) as Owner[keyof Owner];
        result.truncated = true;
        flag?.();
      },
    };
  }

  const { discovery, pages } = result;
  const unread = pages.filter((page, index) => index > 0 && page.status !== 'CHECK_STATUS_COMPLETED');
  const unreadPages: Cuttable = {
    items: unread,
    keep(count) {
      result.pages = pages.filter((page) => !unread.includes(page, count));
      result.truncated = true;
    },
  };
  return [
    unreadPages,
    list(result, 'images'),
    ...pages.flatMap((page) => {
      const flag = (): void => void (page.truncated = true);
      return [
        list(page, 'findings', flag, gravest),
        list(page, 'headings', flag),
        list(page, 'links', flag),
        list(page, 'images', flag),
        // Nothing was found or lost by cutting these, so the page's own findings still count as whole.
        list(page, 'imageCandidates'),
      ];
    }),
    ...(discovery ? [list(discovery, 'pages', () => void (discovery.hasMore = true)), list(discovery, 'files')] : []),
  ];
}

function first(items: never[], count: number): unknown[] {
  return items.slice(0, count);
}

/** Errors are kept before warnings, and warnings before review items, each in its place. */
function gravest(findings: Finding[], count: number): Finding[] {
  const rank = ({ severity }: Finding): number => SEVERITIES.indexOf(severity);
  const kept = new Set(findings.toSorted((a, b) => rank(a) - rank(b)).slice(0, count));
  return findings.filter((finding) => kept.has(finding));
}
