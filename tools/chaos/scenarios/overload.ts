import { CheckResult, resultSubject } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { CheckQueue, QueueError } from '@gotalt/messaging';
import { waitFor } from '@gotalt/testing';
import { connect } from '@nats-io/transport-node';
import { median } from '../../bench/measure';
import { printTable, printVerdict } from '../../bench/table';
import { atRate } from '../../load/drive';
import { Crowd, isWholeScan } from '../crowd';
import type { Plan } from '../plan';
import { printBreaches } from '../verdict';

/** Less than the defaults, so that the queue fills within seconds and the results do not fill the disk. */
const SETTINGS = { GOTALT_QUEUE_MAX_REQUESTS: '2000', GOTALT_RESULT_RETENTION_MS: String(2 * MINUTE_MS) };

/** Collectors come and go as they please, so this much difference is not growth. */
const FLAT = { factor: 1.1, marginMb: 10 };

/** Ten times the load that the system can serve, for a quarter of an hour. */
export function overload(plan: Plan): Promise<void> {
  const seconds = plan.short ? 60 : 15 * 60;
  return Crowd.gather(SETTINGS, async (crowd) => {
    const perSecond = 10 * (await crowd.capacity());
    const nats = await connect({ servers: crowd.system.env.GOTALT_NATS_URL });
    const queue = new CheckQueue(nats, 'public');
    const whole = new Set<string>();
    nats.subscribe(resultSubject('public', '*'), {
      callback(_error, message) {
        const result = CheckResult.fromJSON(message.json());
        if (isWholeScan(result)) whole.add(result.requestId);
      },
    });

    const answers = await atRate(Math.round(perSecond * seconds), perSecond, (index) =>
      queue.submit({ requestId: `rush-${index}`, kind: 'CHECK_KIND_FREE_SCAN', url: crowd.healthyAddress() }).then(
        () => 'accepted',
        (error: unknown) => (error instanceof QueueError && error.code === 'queue-full' ? 'refused' : String(error)),
      ),
    );
    judgeGrowth(crowd);
    await waitFor(async () => (await queue.state()).depth === 0, { timeoutMs: 10 * MINUTE_MS, intervalMs: 500 });
    await nats.drain();

    const count = (answer: string): number => answers.filter((each) => each === answer).length;
    printBreaches(
      `each request was accepted (${count('accepted')}) or refused as queue-full (${count('refused')})`,
      answers.filter((answer) => answer !== 'accepted' && answer !== 'refused'),
    );
    printVerdict(`each accepted one was scanned whole (${whole.size})`, whole.size === count('accepted'));
    crowd.judgeMemory();
  });
}

/** Heaps and caches fill during the first third, so the last is compared with the second. */
function judgeGrowth({ memoryMb }: Crowd): void {
  const thirds = [...memoryMb].map(([name, samples]) => {
    const third = (index: number): number =>
      median(samples.slice((index * samples.length) / 3, ((index + 1) * samples.length) / 3));
    return [name, third(0), third(1), third(2)] as const;
  });
  printTable(['Service', 'Median MB, first third', 'Second', 'Last'], thirds);
  printBreaches(
    'memory stays flat',
    thirds.filter(([, , second, last]) => last > FLAT.factor * second + FLAT.marginMb).map(([name]) => name),
  );
}
