import { isApiError, Stops } from '@gotalt/messaging';
import { isOutage } from '@gotalt/service-kit';
import { connectNats } from '@gotalt/service-kit/nats';
import { natsSettings, readSettings, SettingsError } from '@gotalt/service-kit/settings';
import { JetStreamApiCodes } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { z } from 'zod';
import { CommandError, EXIT } from '../../exit';
import { findSystem } from '../../system';

/** Connects for the length of `work`, and puts the errors of NATS into the user's terms. */
export async function withNats<T>(work: (nats: NatsConnection) => Promise<T>): Promise<T> {
  const settings = readSettings(z.object(natsSettings), findSystem('GOTALT_NATS_URL'));
  const nats = await connectNats(settings, 'gotaltbot-support').catch((cause: unknown) => {
    throw cause instanceof SettingsError ? cause : noAnswer(cause);
  });
  try {
    return await work(nats);
  } catch (cause) {
    if (isApiError(cause, JetStreamApiCodes.StreamNotFound)) {
      const message = 'This NATS lacks a stream that fetch-gateway creates when it starts. See its log.';
      throw new CommandError(EXIT.service, message, { cause });
    }
    throw isOutage(cause) ? noAnswer(cause) : cause;
  } finally {
    await nats.close();
  }
}

export function withStops<T>(work: (stops: Stops) => Promise<T>): Promise<T> {
  return withNats((nats) => work(new Stops(nats)));
}

function noAnswer(cause: unknown): CommandError {
  return new CommandError(EXIT.service, `NATS does not answer (${(cause as Error).message}).`, { cause });
}
