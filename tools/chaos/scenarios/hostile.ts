import { atRate } from '../../load/drive';
import { Crowd } from '../crowd';
import { choose, type Plan } from '../plan';
import { HOSTILITIES } from '../rough-web';
import { printBreaches } from '../verdict';

const HOSTILE_SHARE = 1 / 5;

/** At a third of the load that the system can serve, a fifth of the sites turn hostile. */
export function hostile(plan: Plan): Promise<void> {
  // Longer than a page's time limit, so that hanging requests reach their steady number.
  const seconds = plan.short ? 25 : 60;
  return Crowd.gather({}, async (crowd) => {
    const perSecond = (await crowd.capacity()) / 3;
    const calmMs = await crowd.p99Ms(perSecond, seconds);

    const count = Math.round(perSecond * HOSTILE_SHARE * seconds);
    const [troubledMs, wrong] = await Promise.all([
      crowd.p99Ms(perSecond * (1 - HOSTILE_SHARE), seconds),
      atRate(count, perSecond * HOSTILE_SHARE, async (index) => {
        const { name, kind, right } = choose(HOSTILITIES, plan, `site ${index}`);
        const result = await crowd.client.check({ kind, url: crowd.web.url(`/${name}`, `${name}-${index}.test`) });
        const actual = [result, ...result.images].map(({ reason }) => reason || 'read').join(', ');
        return actual === right ? [] : `${name} ended as "${actual}", not "${right}"`;
      }),
    ]);
    printBreaches(`each of ${count} checks of a hostile site names the cause`, wrong.flat());
    crowd.judgeLatency(calmMs, troubledMs);
    crowd.judgeMemory();
  });
}
