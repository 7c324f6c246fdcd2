import { setTimeout as sleep } from 'node:timers/promises';
import type { NatsConnection } from '@nats-io/transport-node';
import { connectNats } from './nats';
import { outageLog, type Holder } from './outage-log';
import { SettingsError, type NatsSettings } from './settings';

const RETRY_MS = 500;

/** Waits for NATS, logs its comings and goings, and closes it when the service stops. */
export async function holdNats(settings: NatsSettings, holder: Holder): Promise<NatsConnection> {
  const { name, lifecycle, logger, required } = holder;
  const log = outageLog('NATS', logger);
  let connected = false;
  if (required) lifecycle.readyWhen('NATS', () => connected);

  let nats: NatsConnection | undefined;
  while (!nats) {
    nats = await connectNats(settings, name).catch((error: unknown) => {
      if (error instanceof SettingsError) throw error;
      log.down(error);
      return sleep(RETRY_MS, undefined);
    });
  }
  const connection = nats;
  connected = true;
  log.up();

  void (async () => {
    for await (const status of connection.status()) {
      if (status.type === 'error') logger.warn({ err: status.error }, 'NATS reported an error');
      if (status.type !== 'disconnect' && status.type !== 'reconnect') continue;
      connected = status.type === 'reconnect';
      if (connected) log.up();
      else log.down(new Error('the connection was lost'));
    }
    connected = false;
  })();

  lifecycle.onClose(async () => {
    if (connected) await connection.flush();
    await connection.close();
  });
  return connection;
}
