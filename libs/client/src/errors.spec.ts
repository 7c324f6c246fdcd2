import { ResearchServiceDefinition } from '@gotalt/contracts';
import { reservePort } from '@gotalt/testing';
import { ClientError as GrpcError, createServer, ServerError, Status } from 'nice-grpc';
import { ClientError, createClient, GotAltError } from '.';

let server, client, closed;

/** The campaign's id names the status to answer with. With none, there is no answer. */
async function getCampaign({ campaignId }) {
  if (!campaignId) await new Promise(() => undefined);
  throw new ServerError(Status[campaignId], 'As asked.');
}

beforeAll(async () => {
  const { name, fullName, methods } = ResearchServiceDefinition;
  server = createServer();
  server.add({ name, fullName, methods: { getCampaign: methods.getCampaign } }, { getCampaign });
  closed = await reservePort();
  client = createClient({
    GOTALT_RESEARCH_CRAWLER_ADDRESS: `127.0.0.1:${await server.listen('127.0.0.1:0')}`,
    GOTALT_SCHEDULER_ADDRESS: `127.0.0.1:${closed.port}`,
    GOTALT_NATS_URL: `nats://127.0.0.1:${closed.port}`,
  });
});
afterAll(async () => {
  await client.close();
  server.forceShutdown();
  closed.release();
});

const thrownBy = (call) => call.then(undefined, (error) => error);

it.each([
  ['INVALID_ARGUMENT', 'invalid-argument', false],
  ['NOT_FOUND', 'not-found', false],
  ['FAILED_PRECONDITION', 'failed-precondition', false],
  ['OUT_OF_RANGE', 'too-large', false],
  ['INTERNAL', 'internal', false],
  ['UNAVAILABLE', 'unavailable', true],
])("gives gRPC's %s the code %s, and is still nice-grpc's error", async (status, errorCode, retryable) => {
  const error = await thrownBy(client.research.get(status));
  expect(error).toMatchObject({
    errorCode,
    retryable,
    name: 'ClientError',
    code: Status[status],
    details: 'As asked.',
  });
  expect(error.message).toBe(`${error.path} ${status}: As asked.`);
  expect([GotAltError, GrpcError, ClientError].map((type) => error instanceof type)).toEqual([true, true, false]);
});

it('gives an outage one code, over NATS, a gRPC call or a gRPC stream', async () => {
  const errors = await Promise.all(
    [
      client.result('any'),
      client.monitoring.count('acme'),
      client.monitoring.exportRecords()[Symbol.asyncIterator]().next(),
    ].map(thrownBy),
  );
  for (const error of errors) {
    expect(error).toBeInstanceOf(GotAltError);
    expect(error).toMatchObject({ errorCode: 'unavailable', retryable: true });
  }
  expect(errors.map(({ code }) => code)).toEqual(['unavailable', Status.UNAVAILABLE, Status.UNAVAILABLE]);
  expect([ClientError, GrpcError].map((type) => errors[0] instanceof type)).toEqual([true, false]);
});

it("tells its own time limit from the caller's cancellation", async () => {
  const timeout = jest.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(AbortSignal.abort());
  expect(await thrownBy(client.research.get(''))).toMatchObject({ name: 'AbortError', retryable: true });
  timeout.mockRestore();

  const cancelled = await thrownBy(client.research.wait('', { signal: AbortSignal.abort() }));
  expect([cancelled.name, cancelled instanceof GotAltError]).toEqual(['AbortError', false]);
});
