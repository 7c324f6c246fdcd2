import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import type { ChannelOptions } from '@grpc/grpc-js';
import { allOrNone, SettingsError, type GrpcSettings } from './settings';

const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;

/** What both ends of a connection agree on. */
export const TRANSPORT_OPTIONS: ChannelOptions = {
  'grpc.max_send_message_length': MAX_MESSAGE_BYTES,
  'grpc.max_receive_message_length': MAX_MESSAGE_BYTES,
  'grpc.enable_channelz': 0,
  // At the default of 64 KiB, a photograph stops several times for its reader's leave to go on.
  'grpc-node.flow_control_window': 512 * 1024,
};

export interface MutualTls {
  ca: Buffer;
  cert: Buffer;
  key: Buffer;
}

export function readMutualTls(settings: GrpcSettings): MutualTls | undefined {
  allOrNone(settings, 'GOTALT_GRPC_CA_FILE', 'GOTALT_GRPC_CERT_FILE', 'GOTALT_GRPC_KEY_FILE');
  const { GOTALT_GRPC_CA_FILE: ca, GOTALT_GRPC_CERT_FILE: cert, GOTALT_GRPC_KEY_FILE: key } = settings;
  if (!ca || !cert || !key) return undefined;
  try {
    const tls = { ca: readFileSync(ca), cert: readFileSync(cert), key: readFileSync(key) };
    createSecureContext(tls);
    return tls;
  } catch (cause) {
    throw new SettingsError('GOTALT_GRPC_CERT_FILE, GOTALT_GRPC_KEY_FILE: must be a PEM certificate and its key', {
      cause,
    });
  }
}
