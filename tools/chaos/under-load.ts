import { setTimeout as delay } from 'node:timers/promises';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { SERVICE_NAMES } from '@gotalt/service-kit/services';
import { waitFor } from '@gotalt/testing';
import { Background } from './background';
import type { Plan } from './plan';
import type { Stage } from './stage';
import { printBreaches } from './verdict';
import { visit } from './visitors';
import { isForbidden } from './world';

export interface Disturbance {
  what: string;
  /** It is given at least this long, with a rest after it if it ends sooner. */
  slotMs: number;
  happen(): Promise<unknown>;
}

/** Lets each disturbance happen in turn, amid checks, monitoring and research, and then judges all that was done. */
export async function underLoad(stage: Stage, plan: Plan, checks: number, disturbances: Disturbance[]): Promise<void> {
  const background = new Background(stage);
  const began = performance.now();
  async function disturb(): Promise<void> {
    for (const disturbance of disturbances) {
      await background.addWork();
      console.log(`${((performance.now() - began) / SECOND_MS).toFixed(0).padStart(4)} s  ${disturbance.what}`);
      await Promise.all([disturbance.happen(), delay(disturbance.slotMs)]);
    }
  }
  const overMs = disturbances.reduce((total, { slotMs }) => total + slotMs, 0);
  await Promise.all([disturb(), visit(stage, plan, { checks, overMs })]);
  await background.judge({ waitsForHolds: !plan.short });
  await judgeSystem(stage);
}

/** What must hold at the end of any disturbance. */
export async function judgeSystem(stage: Stage): Promise<void> {
  const { requests } = stage.world;
  printBreaches(
    `robots.txt forbids none of the ${requests.length} requests that the sites saw`,
    requests.filter(isForbidden).map(({ host, path }) => host + path),
  );
  printBreaches('every replica is ready', await unready(stage));
  printBreaches(
    'no service crashed by itself',
    SERVICE_NAMES.flatMap((name) =>
      stage.system
        .logs(name)
        .filter(({ level }) => level === 'fatal')
        .map((entry) => JSON.stringify(entry)),
    ),
  );
}

async function unready({ system, victims }: Stage): Promise<string[]> {
  const answers = victims.map(async ({ name, replica }) => {
    if (name === 'nats' || name === 'redis') return [];
    const isReady = waitFor(async () => (await fetch(`${system.adminUrl(name, replica)}/readyz`)).ok);
    return isReady.then(
      () => [],
      () => [`${name} ${replica}`],
    );
  });
  return (await Promise.all(answers)).flat();
}
