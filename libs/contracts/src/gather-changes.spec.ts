import { ListChangesResponse } from './generated/gotalt/monitor/v1/site';
import { gatherChanges } from './gather-changes';

const part = (severity, ...pageCounts) =>
  ListChangesResponse.create({
    newIssues: pageCounts.map((pageCount) => ({ severity: `SEVERITY_${severity}`, pageCount })),
  });

it('counts the changes of every part, and keeps the gravest and widest', async () => {
  const parts = [
    part('REVIEW', 200, 90),
    part('ERROR', 1, 3, 2, 7),
    part('ERROR'),
    part('WARNING', 50),
    part('ERROR', 5),
  ];
  const reach = async (limit) => (await gatherChanges(parts, limit)).newIssues.map(({ pageCount }) => pageCount);
  expect(await gatherChanges(parts, 2)).toMatchObject({ newCount: 8, fixedCount: 0 });
  expect(await reach(2)).toEqual([7, 5]);
  expect(await reach()).toEqual([7, 5, 3, 2, 1, 50, 200, 90]);
});
