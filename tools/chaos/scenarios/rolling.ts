import { shuffled, type Plan } from '../plan';
import { onStage } from '../stage';
import { underLoad } from '../under-load';
import { printBreaches } from '../verdict';

const SLOT_MS = 4000;

/** Each replica of each service in turn gets SIGTERM, and is replaced. */
export function rolling(plan: Plan): Promise<void> {
  return onStage(async (stage) => {
    const services = stage.victims.filter(({ name }) => name !== 'nats' && name !== 'redis');
    const replacements = shuffled(services, plan).map((victim) => ({
      what: `replace ${victim.name} ${victim.replica}`,
      slotMs: SLOT_MS,
      happen: () => victim.restart(),
    }));
    await underLoad(stage, plan, plan.short ? 300 : 1000, replacements);

    printBreaches(
      'no check of any queue failed through a fault of ours',
      stage.system
        .logs('page-checker')
        .filter(({ msg, level }) => msg === 'Check ended' && level === 'warn')
        .map((entry) => JSON.stringify(entry)),
    );
  });
}
