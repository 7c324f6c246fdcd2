import { FetchServiceDefinition, ImageServiceDefinition } from '@gotalt/contracts';
import { isOutage } from '@gotalt/service-kit';
import { connectGrpc } from '@gotalt/service-kit/grpc-client';
import { startCollector, startService, waitFor } from '@gotalt/testing';
import { createServer } from 'nice-grpc';
import { banner, listen } from '../../../libs/image-audit/test/images.spec.helper';

const KEY = 'sk-test-4711';
const request = { image: { url: 'https://site.test/b.png', alt: 'Sale' }, wantPreview: true };
const cleanUps = [];

afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

/** A gateway that answers every address with the banner, once `ready` has resolved. */
async function startGateway(ready = () => undefined) {
  const server = createServer();
  server.add(FetchServiceDefinition, {
    async *fetch({ url }) {
      await ready();
      yield { chunk: banner };
      yield { outcome: { finalUrl: url, httpStatus: 200 } };
    },
    fetchRobots: () => ({}),
    checkWayOut: () => ({}),
  });
  cleanUps.push(() => server.forceShutdown());
  return { GOTALT_FETCH_GATEWAY_ADDRESS: `127.0.0.1:${await server.listen('127.0.0.1:0')}` };
}

async function start(env) {
  const service = await startService('image-checker', env);
  const { calls, close } = connectGrpc(ImageServiceDefinition, service.address);
  cleanUps.push(close, () => service.stop());
  return { service, calls };
}

it('inspects and reviews an image, with a span for each step, and keeps its key out of logs and spans', async () => {
  const collector = await startCollector();
  const api = await listen(({ headers }, response) => response.writeHead(401).end(headers.authorization));
  cleanUps.push(api.close, () => collector.stop());
  const ai = { GOTALT_AI_ENDPOINT: api.url, GOTALT_AI_MODEL: 'eyes', GOTALT_AI_API_KEY: KEY };
  const { service, calls } = await start({ ...(await startGateway()), ...collector.env, ...ai });

  const { result, preview } = await calls.inspectImage(request);
  expect(result).toMatchObject({ format: 'png', width: 640, height: 200, alt: 'Sale' });
  const { review, notes } = await calls.reviewImage({ image: request.image, preview });
  expect(review.text).toContain('Summer Sale');
  expect(notes).toEqual([expect.stringContaining('answered 401')]);

  const parentOf = (name) => {
    const parentId = collector.spans.find((span) => span.name === name)?.parentSpanId;
    return collector.spans.find(({ spanId }) => spanId === parentId)?.name;
  };
  expect(await waitFor(() => parentOf('decode image'))).toMatch(/InspectImage$/);
  expect(await waitFor(() => parentOf('read text in image'))).toMatch(/ReviewImage$/);
  expect(await waitFor(() => parentOf('review alt text'))).toMatch(/ReviewImage$/);
  await waitFor(() => service.logs.some(({ msg }) => msg === 'An AI review failed'));
  expect(JSON.stringify(service.logs) + collector.raw()).not.toContain(KEY);

  const scraped = await (await fetch(`${service.adminUrl}/metrics`)).text();
  expect(scraped.match(/^gotalt_\w+_duration_count.*/gm).sort()).toEqual([
    'gotalt_ai_review_duration_count{gotalt_reason="unauthorized"} 1',
    'gotalt_image_job_duration_count{gotalt_image_job="decode",gotalt_reason="none"} 1',
    'gotalt_image_job_duration_count{gotalt_image_job="read-text",gotalt_reason="none"} 1',
  ]);
});

it('answers with an outage, not a finding, while the gateway is down', async () => {
  const { calls } = await start({});
  expect(isOutage(await calls.inspectImage(request).catch((error) => error))).toBe(true);
});

it('finishes the image in hand when it is told to stop', async () => {
  const gateway = await startGateway(async () => {
    process.kill(service.pid, 'SIGTERM');
    await waitFor(() => service.logs.some(({ msg }) => msg === 'Stopping'));
  });
  const { service, calls } = await start(gateway);
  expect((await calls.inspectImage(request)).result.format).toBe('png');
  expect(await service.exited).toMatchObject({ code: 0 });
});
