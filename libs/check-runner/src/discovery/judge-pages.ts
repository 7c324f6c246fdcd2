import { setTimeout as delay } from 'node:timers/promises';
import { DiscoveredPage, quoteRule } from '@gotalt/contracts';
import type { TimeLimit } from '@gotalt/flow-control';
import type { OriginFile, OriginRules } from './origin-rules';

/** A hostile robots.txt makes each verdict slow. So after this much work, the worker's other checks get four times as long. */
const SLICE_MS = 5;
const REST_PER_WORK = 4;

/** For all verdicts. A real file's take a hundredth of it. */
const MOST_WORK_MS = 3000;

/** Marks each page that robots.txt blocks. Those for which no time is left are marked as unknown. */
export async function judgePages(urls: Iterable<URL>, rules: OriginRules, limit: TimeLimit): Promise<DiscoveredPage[]> {
  const pages: DiscoveredPage[] = [];
  let [workedMs, unrestedMs] = [0, 0];
  for (const url of urls) {
    // What was gathered in time still gets the verdicts that come quickly.
    if (workedMs > (limit.exceeded ? MOST_WORK_MS / 30 : MOST_WORK_MS)) {
      pages.push(DiscoveredPage.create({ url: url.href, robotsUnknown: true }));
      continue;
    }
    const file = await rules.of(url);
    const began = performance.now();
    pages.push(judge(url, file));
    unrestedMs += performance.now() - began;
    if (unrestedMs < SLICE_MS) continue;
    await delay(REST_PER_WORK * unrestedMs);
    [workedMs, unrestedMs] = [workedMs + unrestedMs, 0];
  }
  return pages;
}

function judge(url: URL, file: OriginFile | undefined): DiscoveredPage {
  const decision = file?.rules.decide(url);
  const rule = decision?.allowed === false && !decision.tooComplex ? decision.rule : undefined;
  return DiscoveredPage.create({
    url: url.href,
    blocked: decision?.allowed === false,
    robotsRule: rule && quoteRule(rule, url.origin),
    robotsUnknown: decision === undefined || decision.tooComplex,
  });
}
