import { CheckQueue } from '@gotalt/messaging';
import { connect } from '@nats-io/transport-node';
import { printVerdict } from '../../bench/table';
import { flatOut } from '../../load/drive';
import { Crowd } from '../crowd';
import type { Plan } from '../plan';

const QUEUED = 20_000;

/** Visitors come at a third of the load that the system can serve, behind a long queue of background requests. */
export function backlog(plan: Plan): Promise<void> {
  const seconds = plan.short ? 10 : 40;
  return Crowd.gather({}, async (crowd) => {
    const perSecond = (await crowd.capacity()) / 3;
    const calmMs = await crowd.p99Ms(perSecond, seconds);

    const nats = await connect({ servers: crowd.system.env.GOTALT_NATS_URL });
    const [monitoring, research] = [new CheckQueue(nats, 'monitoring'), new CheckQueue(nats, 'research')];
    const depth = async (): Promise<number> => (await monitoring.state()).depth + (await research.state()).depth;
    await flatOut(QUEUED, 200, (index) => {
      const request = { requestId: `queued-${index}`, url: crowd.healthyAddress() };
      return index % 2 === 0
        ? monitoring.submit({ ...request, kind: 'CHECK_KIND_MONITORING' })
        : research.submit({ ...request, kind: 'CHECK_KIND_RESEARCH' });
    });

    const before = await depth();
    const troubledMs = await crowd.p99Ms(perSecond, seconds);
    const after = await depth().finally(() => nats.close());
    printVerdict(
      `the backlog lasted, and was worked on (${before} requests, then ${after})`,
      after > 0 && after < before,
    );
    crowd.judgeLatency(calmMs, troubledMs);
    crowd.judgeMemory();
  });
}
