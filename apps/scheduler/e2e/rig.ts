import { createClient } from '@gotalt/client';
import { runCli, startSystem, waitFor } from '@gotalt/testing';
import { settingsFor, startSite } from '@gotalt/testing/scripted-site';

export const CHECKING = ['scheduler', 'page-checker', 'fetch-gateway', 'robots-service', 'image-checker'];

/** A site, the built services that monitor it, and both ways to talk to them. */
export async function startMonitoring(routes, { services = CHECKING, replicas = 1, env } = {}) {
  const site = await startSite(routes);
  const system = await startSystem({ services, replicas, env: { ...settingsFor(site), ...env } });
  const client = createClient(system.env);
  const { monitoring } = client;
  return {
    site,
    system,
    monitoring,
    cli: (args, input) => runCli(['monitor', ...args], { env: system.env, input }),

    /** Waits, through outages, until the account's list meets the condition. */
    listWhen: (account, isMet) =>
      waitFor(
        async () => {
          const list = await monitoring.list(account).catch(() => undefined);
          return list && isMet(list) && list;
        },
        { timeoutMs: 90_000 },
      ),

    async stop() {
      await client.close();
      await system.stop();
      await site.stop();
    },
  };
}
