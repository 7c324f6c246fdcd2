import type { Calls } from '@gotalt/contracts';
import { isOutage } from '@gotalt/service-kit';
import { connectGrpc, type GrpcDefinition } from '@gotalt/service-kit/grpc-client';
import { SERVICES } from '@gotalt/service-kit/services';
import { addressSettings, grpcSettings, readSettings } from '@gotalt/service-kit/settings';
import { ClientError, Status } from 'nice-grpc-common';
import { z } from 'zod';
import { CommandError, EXIT } from './exit';
import { findSystem } from './system';

const REFUSALS = [Status.INVALID_ARGUMENT, Status.NOT_FOUND, Status.FAILED_PRECONDITION, Status.OUT_OF_RANGE];

/** Connects to a service for the length of `work`, and puts its errors into the user's terms. */
export async function withService<Definition extends GrpcDefinition, T>(
  name: 'scheduler' | 'research-crawler' | 'robots-service',
  definition: Definition,
  work: (calls: Calls<Definition>) => Promise<T>,
): Promise<T> {
  const variable = SERVICES[name].addressVariable;
  const settings = readSettings(z.object({ ...grpcSettings, ...addressSettings(name) }), findSystem(variable));
  const address = settings[variable];
  const { calls, close } = connectGrpc(definition, address, settings);
  try {
    return await work(calls);
  } catch (cause) {
    if (cause instanceof ClientError && REFUSALS.includes(cause.code)) {
      throw new CommandError(EXIT.usage, cause.details, { cause });
    }
    // A call that runs out of time is aborted.
    if (!isOutage(cause) && (cause as Error).name !== 'AbortError') throw cause;
    const message = `${name} at ${address}, or something that it needs, does not answer. Is \`gotaltbot up\` running?`;
    throw new CommandError(EXIT.service, message, { cause });
  } finally {
    close();
  }
}
