import { monitoringClient } from '@gotalt/client/over-grpc';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { picture } from '@gotalt/testing/scripted-site';
import { scene } from '../../../libs/check-runner/test/rig.spec.helper';
import { answering } from './results.spec.helper';
import { rig } from './rig.spec.helper';

export const NO_CHANGE = { new: [], fixed: [], detected: [] };

/** The account acme on a fake clock, whose checks really run against a scripted site, oak.test. */
export async function watching(redis, routes) {
  const { site, check } = await scene({ '/robots.txt': '', '*': picture, ...routes });
  const monitor = rig(redis);
  const { clock, scheduler, issue } = monitor;
  const client = monitoringClient(monitor.api);
  const url = (path) => site.url(path, 'oak.test');

  /** Lets time pass and runs every check that is due. Returns the paths that were asked for, but robots.txt. */
  async function pass(ms = 0) {
    const earlier = site.paths().length;
    clock.advance(ms);
    for (let requests; (requests = await issue(7 * SECOND_MS)).length > 0;) {
      for (const request of requests) {
        const { turn, imagePlan, knowledge } = request;
        const result = await check('monitoring', request.url, { turn, imagePlan, knowledge });
        await scheduler.settle(answering(request, result, clock.now()));
      }
    }
    return site
      .paths()
      .slice(earlier)
      .filter((path) => path !== '/robots.txt');
  }

  return {
    ...{ client, url, pass, routes: site.routes },
    time: () => new Date(clock.now()),

    async monitor(paths, account = 'acme') {
      await client.addPages(account, paths.map(url));
      return pass();
    },
    page: async (path) => (await client.report('acme', url(path))).page,
    report: () => client.siteReport('acme', 'oak.test'),

    /** The site's changes since a time, by their rules. */
    async changes(since) {
      const { newIssues, fixedIssues, newlyDetectedIssues } = await client.changes('acme', { since });
      const rules = (issues) => issues.map(({ rule }) => rule).sort();
      return { new: rules(newIssues), fixed: rules(fixedIssues), detected: rules(newlyDetectedIssues) };
    },
  };
}
