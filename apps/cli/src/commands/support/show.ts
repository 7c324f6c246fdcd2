import { isInForce, MonitorServiceDefinition, RobotsServiceDefinition, type Cancellable } from '@gotalt/contracts';
import { plainText } from '@gotalt/report/plain-text';
import { describeHold, describePause, describeRobots } from '@gotalt/report/support';
import { EXIT } from '../../exit';
import { withService } from '../../grpc-service';
import { print, printJson } from '../../output';
import { cachedRobots, originsOf } from './cached-robots';
import { readSite } from './read-site';
import { withStops } from './with-nats';

const briefly = (): Cancellable => ({ signal: AbortSignal.timeout(10_000) });

type Part<T> = { value: T; problem?: undefined } | { value?: undefined; problem: string };

/** Each part comes from another service, and one that is down does not keep support from the others. */
export async function showSite(typed: string, { json }: { json?: boolean }): Promise<void> {
  const { site, url } = readSite(typed);
  const [hold, pause, robots] = await Promise.all([
    part(withStops((stops) => stops.holdOn(site))),
    part(withService('scheduler', MonitorServiceDefinition, (calls) => calls.getSitePause({ site }, briefly()))),
    part(
      originsOf(url).then((origins) =>
        withService('robots-service', RobotsServiceDefinition, (calls) =>
          cachedRobots(calls, origins, briefly().signal),
        ),
      ),
    ),
  ]);
  if ([hold, pause, robots].some(({ problem }) => problem !== undefined)) process.exitCode = EXIT.service;

  const nowMs = Date.now();
  if (json) {
    const held = hold.problem === undefined ? isInForce(hold.value, nowMs) : undefined;
    const unavailable = { hold: hold.problem, pause: pause.problem, robots: robots.problem };
    printJson({ site, held, hold: hold.value, pause: pause.value, robots: robots.value, unavailable });
    return;
  }
  const section = <T>(title: string, found: Part<T>, describe: (value: T, nowMs: number) => string): string => {
    const text = found.problem === undefined ? describe(found.value, nowMs) : `Unknown. ${plainText(found.problem)}`;
    return `\n${title}\n${text.replace(/^/gm, '  ')}`;
  };
  print(site);
  print(section('Hold', hold, describeHold));
  print(section('Monitoring', pause, describePause));
  print(section('robots.txt', robots, describeRobots));
}

function part<T>(answer: Promise<T>): Promise<Part<T>> {
  return answer.then(
    (value) => ({ value }),
    (error: unknown) => ({ problem: (error as Error).message }),
  );
}
