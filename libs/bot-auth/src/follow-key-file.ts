import { SECOND_MS } from '@gotalt/crawl-policy';
import { outageLog, Routine, type Service } from '@gotalt/service-kit';
import type { SigningSettings } from './settings';
import { readSigningIdentity, type SigningIdentity } from './signing-identity';

/** The path is polled because Kubernetes renews a secret by swapping a link above it, which a watch would miss. */
const REREAD_MS = 2 * SECOND_MS;

/** A service's identity, kept in step with its key file until the service stops. Undefined if signing is off. */
export async function followKeyFile(service: Service<SigningSettings>): Promise<SigningIdentity | undefined> {
  const identity = await readSigningIdentity(service.settings);
  if (!identity) return undefined;

  const log = outageLog(service.logger, {
    failed: 'The signing key file is unusable. The last good keys stay in use',
    recovered: 'The signing key file is usable again',
  });
  let logged = '';
  const reread = async (): Promise<void> => {
    await identity.reload();
    log.recovered();
    const keyIds = identity.keys.map(({ keyid }) => keyid);
    if (keyIds.join() !== logged) service.logger.info({ keyIds }, 'Signing keys loaded. The first signs requests');
    logged = keyIds.join();
  };
  service.runInBackground((stopping) => new Routine(reread, REREAD_MS).run(stopping, log.failed));
  return identity;
}
