import { Finding, type Issue, type IssueSpan } from '@gotalt/contracts';
import { gravestOf, pageCountOf, SEVERITY_OF } from '../issues/issue-record';
import type { Watch } from '../page-ref';
import type { StoredIssue } from '../store/issues';
import type { Store } from '../store/store';

const EXAMPLE_PAGES = 5;

/** Of an issue's example pages together, beyond the first. It keeps the largest part of a list within a message. */
const MAX_EXAMPLE_LENGTH = 4000;

export interface IssueToView extends StoredIssue {
  /** The time of its life that is asked about. By default, the latest. */
  span?: IssueSpan;
  /** It is listed among fixed issues. */
  isFixed?: boolean;
}

/** Stored issues as their account sees them, in their order. */
export async function viewIssues(store: Store, watch: Watch, stored: IssueToView[]): Promise<Issue[]> {
  const [thumbnails, examples] = await Promise.all([
    store.issues.thumbnails(watch, stored),
    examplePages(store, watch, stored),
  ]);
  return stored.map(({ id, record, span = record.spans.at(-1), isFixed }, at) => {
    const { rule, message, advice, wcag, level, related, snippet, selector } = record.finding ?? Finding.create();
    const pages = examples[at] ?? [];
    return {
      ...{ id, site: watch.site, rule, message, advice, wcag, level, related, snippet, selector },
      severity: SEVERITY_OF[gravestOf(record)],
      imageUrl: record.imageUrl,
      thumbnail: thumbnails[at] ?? '',
      pageCount: span?.closedAt ? span.fixedOn + (isFixed ? 0 : span.droppedOn) : pageCountOf(record),
      pages: pages.length > 0 ? pages : [record.lastPage].filter(Boolean),
      firstSeenAt: span?.openedAt,
      fixedAt: isFixed ? span?.closedAt : undefined,
      dismissal: record.dismissal,
    };
  });
}

async function examplePages({ issues, pages }: Store, watch: Watch, stored: StoredIssue[]): Promise<string[][]> {
  const parts = await Promise.all(
    stored.map(async ({ id, record }) =>
      pageCountOf(record) > 0 ? (await issues.pagesOf(watch, id, { after: '', limit: EXAMPLE_PAGES })).items : [],
    ),
  );
  const addresses = await pages.addresses(watch, parts.flat());
  return parts.map((ids) => {
    let length = 0;
    const urls = ids.flatMap((id) => addresses.get(id) ?? []).sort();
    return urls.filter((url, at) => (length += url.length) <= MAX_EXAMPLE_LENGTH || at === 0);
  });
}
