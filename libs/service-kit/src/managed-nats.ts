import { retry } from '@gotalt/flow-control';
import type { NatsConnection } from '@nats-io/transport-node';
import { connectionLog, type ConnectionOwner } from './connection-owner';
import { connectNats } from './nats';
import { answerRollCalls } from './roll-call';
import { SettingsError, type NatsSettings } from './settings';

/** Waits for NATS, logs its comings and goings, and closes it when the service stops. */
export async function manageNats(settings: NatsSettings, owner: ConnectionOwner): Promise<NatsConnection> {
  const { name, lifecycle, logger, required } = owner;
  const log = connectionLog('NATS', owner);
  let connected = false;
  if (required) lifecycle.readyWhen('NATS', () => connected);

  const connection = await retry(() => connectNats(settings, name), {
    firstDelayMs: 200,
    longestDelayMs: 1000,
    ifError(error) {
      if (error instanceof SettingsError) return false;
      log.failed(error);
      return true;
    },
  });
  connected = true;
  log.recovered();
  answerRollCalls(connection, name, lifecycle);

  void (async () => {
    for await (const status of connection.status()) {
      if (status.type === 'error') logger.warn({ err: status.error }, 'NATS reported an error');
      if (status.type !== 'disconnect' && status.type !== 'reconnect') continue;
      connected = status.type === 'reconnect';
      if (connected) log.recovered();
      else log.failed(new Error('the connection was lost'));
    }
    connected = false;
  })();

  lifecycle.onClose(async () => {
    if (connected) await connection.flush();
    await connection.close();
  });
  return connection;
}
