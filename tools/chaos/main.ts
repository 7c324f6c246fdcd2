// `npm run chaos -- [SCENARIO...] [--seed N] [--short]`. docs/testing.md says what each scenario proves.
import { parseArgs } from 'node:util';
import type { Plan } from './plan';
import { backlog } from './scenarios/backlog';
import { emptyNats } from './scenarios/empty-nats';
import { faults } from './scenarios/faults';
import { hostile } from './scenarios/hostile';
import { egress, resolver } from './scenarios/outages';
import { overload } from './scenarios/overload';
import { poison } from './scenarios/poison';
import { rolling } from './scenarios/rolling';
import { tenants } from './scenarios/tenants';
import { upgradeLive } from './scenarios/upgrade-live';
import { upgradeStored } from './scenarios/upgrade-stored';

const SCENARIOS = new Map(
  Object.entries({
    ...{ faults, rolling, resolver, egress, poison, hostile, tenants, backlog, overload },
    'empty-nats': emptyNats,
    'upgrade-stored': upgradeStored,
    'upgrade-live': upgradeLive,
  }),
);

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { seed: { type: 'string', default: '1' }, short: { type: 'boolean', default: false } },
    allowPositionals: true,
  });
  if (!/^\d{1,9}$/.test(values.seed)) throw new Error('The seed is a whole number.');
  const plan: Plan = { seed: Number(values.seed), short: values.short };

  const chosen = (positionals.length > 0 ? positionals : [...SCENARIOS.keys()]).map((name) => {
    const scenario = SCENARIOS.get(name);
    if (!scenario) throw new Error(`There is no ${name}. Choose from: ${[...SCENARIOS.keys()].join(', ')}.`);
    return scenario;
  });
  for (const scenario of chosen) {
    console.log(`\n== chaos: ${scenario.name}, seed ${plan.seed}`);
    await scenario(plan);
  }
}

main()
  .catch((error: unknown) => {
    console.error(error);
    process.exitCode = 1;
  })
  .finally(() => process.exit());
