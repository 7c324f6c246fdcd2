// The indexes and totals are kept up to date one change at a time. Here they are held against a count from scratch.
import fc from 'fast-check';
import { all, customer, FIELD, MENU, photo } from '../../test/customer.spec.helper';
import { ended } from '../../test/results.spec.helper';
import { useRedis } from '../../test/rig.spec.helper';

const held = useRedis();
const SITE = 'oak.test';
const FAULTS = [MENU, FIELD, photo('oak'), photo('elm'), '<a href="/more">Click here</a>', '<a href="/cart"></a>'];

const address = fc.constantFrom(...['a', 'b', 'c'].map((name) => `https://${SITE}/${name}`));
const body = fc.shuffledSubarray(FAULTS).map((faults) => faults.join(''));
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ url: address, body }) },
  fc.record({ url: address, body: fc.constant(ended('tls')) }),
  fc.record({ remove: address }),
  fc.record({ dismiss: fc.nat(5) }),
  fc.record({ restore: fc.nat(5) }),
);

async function issuesOf(client, dismissed) {
  return (await all(client.listAllIssues('acme', SITE, { dismissed }))).flatMap(({ issues }) => issues);
}

async function take({ client, monitor, nextWeek }, { url, body, remove, dismiss, restore }) {
  if (url) await monitor({ [url]: body });
  if (remove) await client.removePages('acme', [remove]);
  const issue = (await issuesOf(client, restore !== undefined))[dismiss ?? restore];
  if (issue && dismiss !== undefined) await client.dismiss('acme', SITE, issue.id, { note: 'Known' });
  if (issue && restore !== undefined) await client.restore('acme', SITE, issue.id);
  await nextWeek();
}

it("a site's issues, totals and trend always agree with its pages, and come through an export", async () => {
  const holds = async (steps) => {
    await held.redis.flushall();
    const acme = customer(held.redis);
    const { client, report } = acme;
    await acme.monitor({ [`https://${SITE}/`]: MENU });
    for (const each of steps) await take(acme, each);

    const { pages } = await client.list('acme');
    const reports = await Promise.all(pages.map(({ url }) => client.report('acme', url)));
    const onPages = reports.flatMap(({ page, report }) =>
      (report?.result.pages[0].findings ?? []).map(({ rule }) => `${rule} ${page.url}`),
    );
    const [open, dismissed] = [await issuesOf(client, false), await issuesOf(client, true)];
    const inIssues = [...open, ...dismissed].flatMap(({ rule, pages }) => pages.map((url) => `${rule} ${url}`));
    expect(inIssues.sort()).toEqual(onPages.sort());
    expect(open.map(({ pageCount }) => pageCount)).toEqual(open.map(({ pages }) => pages.length));

    const before = await report();
    expect(before).toMatchObject({ pageCount: pages.length, dismissedIssues: dismissed.length });
    expect(before.open.errors + before.open.warnings).toBe(open.length);
    for (const [at, { weekOf, newIssues, fixedIssues }] of before.trend.entries()) {
      const [since, until] = [weekOf, before.trend[at + 1]?.weekOf].map(
        (time) => time && new Date(Date.parse(time) - 1),
      );
      expect(await acme.changes(since, until)).toMatchObject({ newCount: newIssues, fixedCount: fixedIssues });
    }

    const records = await all(client.exportRecords());
    await held.redis.flushall();
    await client.importRecords(records);
    expect(await report()).toEqual(before);
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), holds), { seed: 13, numRuns: 15 });
}, 60_000);
