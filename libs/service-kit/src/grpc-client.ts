import type { Calls } from '@gotalt/contracts';
import { Channel, ChannelCredentials, connectivityState, experimental } from '@grpc/grpc-js';
import {
  ClientError,
  createClientFactory,
  Status,
  type ClientMiddleware,
  type CompatServiceDefinition,
} from 'nice-grpc';
import { openTelemetryClientMiddleware } from 'nice-grpc-opentelemetry';
import { keepaliveOptions } from './grpc-keepalive';
import { grpcTarget } from './grpc-target';
import { TRANSPORT_OPTIONS } from './grpc-transport';
import { mutualTlsOf } from './mutual-tls';
import type { GrpcSettings } from './settings';

export type GrpcDefinition = CompatServiceDefinition & { methods: object };

export interface GrpcConnection<Definition extends GrpcDefinition> {
  calls: Calls<Definition>;
  close: () => void;
}

const channels = new WeakMap<object, Channel>();

/** Whether a replica is connected now, so that a call would be sent. Asking starts a connection if there is none. */
export function isReachable(calls: object): boolean {
  return channels.get(calls)?.getConnectivityState(true) === connectivityState.READY;
}

/**
 * Whether a call failed before any handler saw it. That can follow `isReachable`: a replica that has begun to drain
 * turns the call away, and no other is connected yet. Only the message tells it from a call that was cut off.
 */
export function wasNeverSent(error: unknown): boolean {
  if (!(error instanceof ClientError)) return false;
  // During an upgrade, an older replica may not have the method.
  if (error.code === Status.UNIMPLEMENTED) return true;
  return error.code === Status.UNAVAILABLE && error.details.includes('No connection established');
}

/** Connects at the first call, and spreads calls over every replica behind `address`. */
export function connectGrpc<Definition extends GrpcDefinition>(
  definition: Definition,
  address: string,
  settings: GrpcSettings = {},
  ...middleware: ClientMiddleware[]
): GrpcConnection<Definition> {
  const target = grpcTarget(address);
  if (!target) throw new Error(`"${address}" is not name:port, nor a list of IP addresses with ports.`);
  const tls = mutualTlsOf(settings);
  const credentials = tls
    ? experimental.createCertificateProviderChannelCredentials(tls, tls)
    : ChannelCredentials.createInsecure();

  const channel = new Channel(target, credentials, {
    ...TRANSPORT_OPTIONS,
    ...keepaliveOptions(),
    'grpc.service_config': JSON.stringify({ loadBalancingConfig: [{ round_robin: {} }] }),
    'grpc.service_config_disable_resolution': 1,
    'grpc.dns_min_time_between_resolutions_ms': 1000,
    'grpc.initial_reconnect_backoff_ms': 100,
    'grpc.max_reconnect_backoff_ms': 1000,
    // No retry policy: only the caller knows whether a site may be asked twice. gRPC still resends a call that no
    // handler saw, without which calls are lost each time a connection reaches its maximum age.
    'grpc.enable_http_proxy': 0,
    'grpc.use_local_subchannel_pool': 1,
    ...(settings.GOTALT_GRPC_SERVER_NAME && { 'grpc.ssl_target_name_override': settings.GOTALT_GRPC_SERVER_NAME }),
  });
  const traced = createClientFactory().use(openTelemetryClientMiddleware());
  const client: object = middleware.reduce((factory, next) => factory.use(next), traced).create(definition, channel);
  channels.set(client, channel);
  return { calls: client as Calls<Definition>, close: () => channel.close() };
}
