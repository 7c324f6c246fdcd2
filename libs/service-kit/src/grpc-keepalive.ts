import type { ClientHttp2Session } from 'node:http2';
import type { ChannelOptions } from '@grpc/grpc-js';
import { Http2SubchannelConnector } from '@grpc/grpc-js/build/src/transport';

type PingCallback = Parameters<ClientHttp2Session['ping']>[1];

let mended = false;

/** A frozen replica keeps its socket open, so only an unanswered ping shows it. These find one within ten seconds. */
export function keepaliveOptions(): ChannelOptions {
  if (!mended) mendPingAfterGoaway();
  mended = true;
  return {
    'grpc.keepalive_time_ms': 3000,
    'grpc.keepalive_timeout_ms': 7000,
    'grpc.keepalive_permit_without_calls': 1,
  };
}

/**
 * Node refuses to ping a connection that has had a GOAWAY, and grpc-js then cuts the calls still running on it, at
 * every drain and every maximum age: https://github.com/grpc/grpc-node/issues/3068. An empty SETTINGS frame must be
 * acknowledged just as a ping must (RFC 9113 section 6.5.3), so on such a connection we send that.
 */
function mendPingAfterGoaway(): void {
  const { prototype } = Http2SubchannelConnector;
  const connect = Reflect.get(prototype, 'connect');
  prototype.connect = async function (...args) {
    const transport = await connect.apply(this, args);
    const session = Reflect.get(transport, 'session') as ClientHttp2Session;
    const ping = session.ping.bind(session);
    Reflect.set(session, 'ping', (done: PingCallback) => {
      if (!session.closed) return ping(done);
      session.settings({}, (error, _settings, duration) => done(error, duration, Buffer.alloc(8)));
      return true;
    });
    return transport;
  };
}
