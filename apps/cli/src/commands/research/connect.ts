import { researchClient, type ResearchClient } from '@gotalt/client/research';
import { ResearchServiceDefinition } from '@gotalt/contracts';
import { connectGrpc, isOutage } from '@gotalt/service-kit/grpc-client';
import { addressSettings, grpcSettings, readSettings } from '@gotalt/service-kit/settings';
import { ClientError, Status } from 'nice-grpc-common';
import { z } from 'zod';
import { CommandError, EXIT } from '../../exit';
import { findSystem } from '../../system';

const schema = z.object({ ...grpcSettings, ...addressSettings('research-crawler') });

const REFUSALS = [Status.INVALID_ARGUMENT, Status.NOT_FOUND, Status.FAILED_PRECONDITION, Status.OUT_OF_RANGE];

/** Connects for the length of `work`, and puts the service's errors into the user's terms. */
export async function withResearch<T>(work: (research: ResearchClient) => Promise<T>): Promise<T> {
  const settings = readSettings(schema, findSystem('GOTALT_RESEARCH_CRAWLER_ADDRESS'));
  const address = settings.GOTALT_RESEARCH_CRAWLER_ADDRESS;
  const { calls, close } = connectGrpc(ResearchServiceDefinition, address, settings);
  try {
    return await work(researchClient(calls));
  } catch (cause) {
    if (cause instanceof ClientError && REFUSALS.includes(cause.code)) {
      throw new CommandError(EXIT.usage, cause.details, { cause });
    }
    if (!isOutage(cause)) throw cause;
    const message = `research-crawler at ${address}, or the Redis behind it, does not answer. Is \`gotaltbot up\` running?`;
    throw new CommandError(EXIT.service, message, { cause });
  } finally {
    close();
  }
}
