import type { ChannelOptions } from '@grpc/grpc-js';

const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;

/** What both ends of a connection agree on. */
export const TRANSPORT_OPTIONS: ChannelOptions = {
  'grpc.max_send_message_length': MAX_MESSAGE_BYTES,
  'grpc.max_receive_message_length': MAX_MESSAGE_BYTES,
  'grpc.enable_channelz': 0,
  // At the default of 64 KiB, a photograph stops several times for its reader's leave to go on.
  'grpc-node.flow_control_window': 512 * 1024,
};
