import { createClient, type Client } from '@gotalt/client';
import type { MemberName } from '@gotalt/local-servers';
import { SERVICE_NAMES } from '@gotalt/service-kit/services';
import { startNatsCluster, startSystem, type TestServer, type TestSystem } from '@gotalt/testing';
import { settingsFor, type ScriptedSite } from '@gotalt/testing/scripted-site';
import type { Network } from './network';
import { startWorld } from './world';

const REPLICAS = 2;

/** A process that a scenario may harm. */
export interface Victim {
  name: MemberName;
  replica: number;
  pid(): number | undefined;
  /** It stays down until `restart`. */
  kill(): Promise<void>;
  /** SIGTERM if it is running, and then a new run. It resolves when that is ready. */
  restart(): Promise<void>;
}

export interface Stage {
  world: ScriptedSite;
  system: TestSystem;
  client: Client;
  victims: Victim[];
  /** NATS's. */
  nodes: TestServer[];
}

/** Runs a scenario on two replicas of every service, three NATS nodes and Redis, and then ends them all. */
export async function onStage(scenario: (stage: Stage) => Promise<void>, network?: Network): Promise<void> {
  const [world, nodes] = await Promise.all([network?.world ?? startWorld(), startNatsCluster()]);
  try {
    const system = await startSystem({
      replicas: REPLICAS,
      env: {
        ...settingsFor(world),
        ...network?.env,
        GOTALT_NATS_URL: nodes.map(({ url }) => url).join(','),
        GOTALT_STREAM_REPLICAS: String(nodes.length),
      },
    });
    const member = (name: MemberName, replica: number): Victim => ({
      name,
      replica,
      pid: () => system.pids[name]?.[replica],
      kill: () => system.kill(name, replica),
      restart: () => system.restart(name, replica),
    });
    const victims = [
      ...SERVICE_NAMES.flatMap((name) => Array.from({ length: REPLICAS }, (_, replica) => member(name, replica))),
      ...nodes.map((node, replica): Victim => ({ ...node, name: 'nats', replica, pid: () => node.pid })),
      member('redis', 0),
    ];
    const client = createClient(system.env);
    await scenario({ world, system, client, victims, nodes }).finally(() =>
      Promise.all([client.close(), system.stop()]),
    );
  } finally {
    await Promise.all([world, ...nodes].map((server) => server.stop()));
  }
}
