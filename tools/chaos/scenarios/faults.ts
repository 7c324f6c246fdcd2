import { setTimeout as delay } from 'node:timers/promises';
import { SERVICE_NAMES } from '@gotalt/service-kit/services';
import { chance, choose, shuffled, type Plan } from '../plan';
import { onStage, type Victim } from '../stage';
import { underLoad, type Disturbance } from '../under-load';

const SHORTEST_MS = 500;
/** The longer faults outlast gRPC's ten seconds and JetStream's fifteen. */
const SPREAD_MS = 20_000;

/** Time to start again and take work before the next fault. */
const RECOVERY_MS = 4000;
const START_GAP_MS = 700;

const HARMS = {
  async kill(victim: Victim, forMs: number): Promise<void> {
    await victim.kill();
    await delay(forMs);
    await victim.restart();
  },
  async freeze(victim: Victim, forMs: number): Promise<void> {
    const pid = victim.pid();
    if (pid === undefined) throw new Error(`${victim.name} is not running.`);
    process.kill(pid, 'SIGSTOP');
    await delay(forMs);
    process.kill(pid, 'SIGCONT');
  },
};

/** Each service, a NATS node and Redis is killed and is frozen. Last, all die at once and start in any order. */
export function faults(plan: Plan): Promise<void> {
  const names = [...SERVICE_NAMES, 'nats', 'redis'];
  const every = names.flatMap((name) => (['kill', 'freeze'] as const).map((harm) => ({ name, harm })));
  const chosen = shuffled(every, plan).filter(
    ({ name }, index, all) => !plan.short || all.findIndex((other) => other.name === name) === index,
  );

  return onStage((stage) => {
    const disturbances = chosen.map(({ name, harm }): Disturbance => {
      const fault = `${harm} ${name}`;
      const forMs = Math.round(
        SHORTEST_MS + chance(plan, `length of ${fault}`) * (plan.short ? SPREAD_MS / 5 : SPREAD_MS),
      );
      const replicas = stage.victims.filter((victim) => victim.name === name);
      const hitsAll = name !== 'nats' && chance(plan, `reach of ${fault}`) < 0.5;
      const hit = hitsAll ? replicas : [choose(replicas, plan, fault)];
      return {
        what: `${fault} ${hit.map(({ replica }) => replica).join(' and ')} for ${forMs} ms`,
        slotMs: forMs + RECOVERY_MS,
        happen: () => Promise.all(hit.map((victim) => HARMS[harm](victim, forMs))),
      };
    });
    return underLoad(stage, plan, plan.short ? 300 : 2000, [...disturbances, blackout(shuffled(stage.victims, plan))]);
  });
}

function blackout(startOrder: Victim[]): Disturbance {
  return {
    what: `kill everything, and start ${startOrder.map(({ name }) => name).join(', ')}`,
    slotMs: startOrder.length * START_GAP_MS + RECOVERY_MS,
    async happen() {
      await Promise.all(startOrder.map((victim) => victim.kill()));
      await Promise.all(startOrder.map((victim, index) => delay(index * START_GAP_MS).then(() => victim.restart())));
    },
  };
}
