import { ClientError, createClient, type NewCheck } from '@gotalt/client';
import type { CheckResult } from '@gotalt/contracts';
import { CommandError, EXIT } from '../../exit';
import type { Environment } from '../../one-process';
import { withProgress } from '../../progress';

/** Sends a check through NATS, to the system that `env` points at. */
export async function checkRemotely(request: NewCheck, env: Environment): Promise<CheckResult> {
  const client = createClient(env);
  try {
    return await withProgress('Waiting for a page-checker to end the check', () => client.check(request));
  } catch (error) {
    if (error instanceof ClientError && error.code === 'too-large') throw new CommandError(EXIT.usage, error.message);
    throw error;
  } finally {
    await client.close();
  }
}
