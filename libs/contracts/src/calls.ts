import type { FetchServiceDefinition } from './generated/gotalt/fetch/v1/fetch';
import type { ImageServiceDefinition } from './generated/gotalt/image/v1/image';
import type { RobotsServiceDefinition } from './generated/gotalt/robots/v1/robots';

export interface Cancellable {
  signal: AbortSignal;
}

type MessageOf<Codec> = Codec extends { decode(input: Uint8Array): infer Message } ? Message : never;

/**
 * A gRPC service as plain functions. A service's core has this shape and so has its gRPC client, which lets the
 * same code run across processes in production and within one process on the command line.
 */
export type Calls<Definition extends { methods: object }> = {
  [Name in keyof Definition['methods']]: Definition['methods'][Name] extends {
    requestType: infer Request;
    responseType: infer Response;
    responseStream: infer Streams;
  }
    ? (
        request: MessageOf<Request>,
        options: Cancellable,
      ) => Streams extends true ? AsyncIterable<MessageOf<Response>> : Promise<MessageOf<Response>>
    : never;
};

export type FetchCalls = Calls<FetchServiceDefinition>;
export type RobotsCalls = Calls<RobotsServiceDefinition>;
export type ImageCalls = Calls<ImageServiceDefinition>;
