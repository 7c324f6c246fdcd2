import { DAY_MS } from '@gotalt/crawl-policy';
import { useRedis } from '../test/rig.spec.helper';
import { Simulation } from '../test/simulation.spec.helper';

/** Set MONITORING_SEEDS to try more of them. */
const seeds = Array.from({ length: Number(process.env.MONITORING_SEEDS ?? 3) }, (_, index) => index + 1);
const held = useRedis();

it.each(seeds)(
  'keeps its promises through four weeks of crashes, bad deliveries, redirects, throttles and resolver outages (seed %i)',
  async (seed) => {
    const simulation = new Simulation(held.redis, seed);
    const { world, clock, api } = simulation;
    await simulation.run(28);
    expect(world.violations).toEqual([]);
    expect(world.requests.length).toBeGreaterThan(100);
    expect(Object.entries({ ...world.seen, ...simulation.seen }).filter(([, times]) => times === 0)).toEqual([]);

    // Once the faults have stopped and their backlog has drained, a week must bring every page a check.
    world.calm = true;
    await simulation.run(2);
    const since = clock.now();
    await simulation.run(7.1);
    const checked = [...world.readAt].filter(([, at]) => at >= since).map(([url]) => url);
    expect(checked.sort()).toEqual([...simulation.pages.keys()].sort());
    expect(world.violations).toEqual([]);

    for (const account of new Set(simulation.pages.values())) {
      const { pages } = await api.listPages({ account, site: '', pageSize: 0, pageToken: '' });
      for (const { url, status, nextCheckAt } of pages) {
        expect([simulation.pages.get(url), status]).toEqual([account, 'PAGE_STATUS_CHECKED']);
        expect(Date.parse(nextCheckAt) - clock.now()).toBeLessThanOrEqual(7 * DAY_MS);
      }
    }
  },
);
