// A caller finds a pod that joins a headless Service, though nothing has failed. DNS is played by a stub.
import assert from 'node:assert/strict';
import dns from 'node:dns';
import { test } from 'node:test';
import { ImageServiceDefinition, ReviewImageRequest } from '@gotalt/contracts';
import { bundleOf, reservePort, runProgram } from '@gotalt/local-servers';
import { connectGrpc } from '@gotalt/service-kit/grpc-client';
import { READY_MESSAGE } from '@gotalt/service-kit/services';
import { startCollector, waitFor, type Collector } from '@gotalt/testing';

void test('a new pod gets calls once connections reach their maximum age, and none is lost', async (context) => {
  const [{ port }, admin] = await Promise.all([reservePort(), reservePort()]);
  const records: dns.LookupAddress[] = [];

  /** Its collector shows the calls that it has served. */
  async function addPod(address: string): Promise<Collector> {
    const collector = await startCollector();
    const run = runProgram({
      name: address,
      command: process.execPath,
      args: [bundleOf('image-checker')],
      env: {
        ...collector.env,
        GOTALT_HOST: address,
        GOTALT_PORT: String(port),
        GOTALT_ADMIN_PORT: String(admin.port),
        GOTALT_FETCH_GATEWAY_ADDRESS: `127.0.0.1:${(await reservePort()).port}`,
        GOTALT_GRPC_MAX_CONNECTION_AGE_MS: '3000',
      },
      readyLine: new RegExp(READY_MESSAGE),
    });
    context.after(() => Promise.all([run.end('SIGKILL'), collector.stop()]));
    await run.ready;
    records.push({ address, family: 4 });
    return collector;
  }

  await addPod('127.0.0.1');
  context.mock.method(dns.promises, 'lookup', () => Promise.resolve([...records]));
  const { calls, close } = connectGrpc(ImageServiceDefinition, `pods.test:${port}`);
  context.after(close);
  const call = (): Promise<unknown> => calls.reviewImage(ReviewImageRequest.create(), { signal: context.signal });
  await call();

  const { spans } = await addPod('127.0.0.2');
  const failures: unknown[] = [];
  await waitFor(
    async () => {
      await call().catch((error: unknown) => failures.push(error));
      return spans.some(({ kind }) => kind === 'server');
    },
    { timeoutMs: 60_000 },
  );
  assert.deepEqual(failures, []);
});
