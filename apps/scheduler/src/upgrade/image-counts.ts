import type { MonitoredPage, PageReport } from '@gotalt/contracts';

/** Format 1 did not count a page's images, but its report has the figures. */
export function withImageCounts(page: MonitoredPage, report: PageReport | undefined): MonitoredPage {
  if (page.images !== undefined || !report?.result) return page;
  const { pages, images } = report.result;
  const imagesSeen = images.filter(({ status }) => status === 'CHECK_STATUS_COMPLETED').length;
  return { ...page, images: Math.max(imagesSeen, pages[0]?.totals?.imageCandidates ?? 0), imagesSeen };
}
