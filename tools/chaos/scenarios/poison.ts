import { waitFor } from '@gotalt/testing';
import { printVerdict } from '../../bench/table';
import { onStage } from '../stage';

/** A page that takes down whichever worker asks for it. */
export function poison(): Promise<void> {
  return onStage(async ({ world, client, victims }) => {
    const workers = victims.filter(({ name }) => name === 'page-checker');
    let back: Promise<unknown> | undefined;
    world.routes['/poison'] = () => {
      back = Promise.all(workers.map((worker) => worker.kill().then(() => worker.restart())));
    };

    const { status, reason } = await client.check({
      kind: 'CHECK_KIND_HEADINGS',
      url: world.url('/poison', 'open-1.test'),
    });
    const runs = world.paths().filter((path) => path === '/poison').length;
    printVerdict(
      `it ends as failed, by our fault (${status}, ${reason})`,
      status === 'CHECK_STATUS_FAILED' && reason === 'internal',
    );
    printVerdict(`it ran three times (${runs})`, runs === 3);

    await back;
    const next = await waitFor(() => client.check({ kind: 'CHECK_KIND_HEADINGS', url: world.url('/', 'open-1.test') }));
    printVerdict('the next check of that site completes', next.status === 'CHECK_STATUS_COMPLETED');
  });
}
