import { FetchResponse } from '@gotalt/contracts';
import { waitFor } from '@gotalt/testing';
import { banner, options, serviceWith, svg } from '../test/images.spec.helper';
import { ByteBudget } from './byte-budget';

const MIB = 1024 * 1024;
const slow = svg(
  '<filter id="f"><feTurbulence baseFrequency=".5" numOctaves="9"/></filter>' +
    '<rect width="100%" height="100%" filter="url(#f)"/>'.repeat(20_000),
);
/** Each named result of a filter keeps a surface of its own. */
const greedy = svg(
  `<filter id="f">${Array.from({ length: 400 }, (_, n) => `<feFlood result="r${n}"/>`).join('')}</filter>
   <rect width="100%" height="100%" filter="url(#f)"/>`,
  1280,
);

let service;
afterEach(() => service?.close());

it('stops a decode that takes too long, and goes on with the next image', async () => {
  service = serviceWith({ GOTALT_IMAGE_DECODERS: 1, GOTALT_IMAGE_DECODE_TIMEOUT_MS: 2500 });
  const [hostile, next] = await Promise.all([service.inspect(slow), service.inspect(banner)]);
  expect(hostile.result).toMatchObject({ message: expect.stringContaining('too much time'), findings: [] });
  expect(next.result).toMatchObject({ format: 'png', message: '' });
});

it('stops a decode that takes too much memory, and still says what the image is', async () => {
  service = serviceWith({ GOTALT_IMAGE_DECODERS: 1, GOTALT_IMAGE_DECODE_TIMEOUT_MS: 50_000 });
  const { result } = await service.inspect(greedy, { wantPreview: true });
  expect(result).toMatchObject({ format: 'svg', message: expect.stringContaining('too much memory'), findings: [] });
  expect((await service.inspect(banner)).result.thumbnail).not.toBe('');
  expect(service.warnings).toEqual([]);
});

it('frees the decoder of a call that is cancelled', async () => {
  service = serviceWith({ GOTALT_IMAGE_DECODERS: 1, GOTALT_IMAGE_DECODE_TIMEOUT_MS: 600_000 });
  await service.inspect(banner);
  const caller = new AbortController();
  const cancelled = service.inspect(slow, { signal: caller.signal });
  await waitFor(() => service.asked.length === 2);
  caller.abort(new Error('Gone.'));
  await expect(cancelled).rejects.toThrow('Gone.');
  expect((await service.inspect(banner)).result.format).toBe('png');
});

it('holds no decoder for a slow download', async () => {
  service = serviceWith({ GOTALT_IMAGE_DECODERS: 1 });
  void service.inspect(async function* () {
    yield FetchResponse.create({ chunk: Buffer.alloc(MIB) });
    await new Promise(() => undefined);
  });
  expect((await service.inspect(banner)).result.format).toBe('png');
});

it('refuses calls once too many bytes are waiting, and takes them again later', async () => {
  service = serviceWith();
  const url = `data:;base64,${'!'.repeat(8 * MIB)}`;
  const answers = await Promise.all(Array.from({ length: 7 }, () => service.inspect(url)));
  expect(answers.map(({ result }) => result !== undefined)).toEqual([...Array(6).fill(true), false]);
  expect(answers[6].outcome).toMatchObject({ failure: { reason: 'interrupted' }, sentAt: undefined });
  expect((await service.inspect(banner)).result.format).toBe('png');
});

it('fails a call that it is closed on, rather than blame the image', async () => {
  service = serviceWith();
  await service.inspect(banner);
  const refused = expect(service.inspect(slow)).rejects.toThrow('closed');
  await waitFor(() => service.asked.length === 2);
  await service.close();
  await refused;
});

it('lets downloads that together pass the budget all finish, within one image of it', async () => {
  const budget = new ByteBudget(30 * MIB);
  let held = 0;
  let peak = 0;
  const download = async () => {
    const holding = budget.open(options.signal);
    for (let size = 1; size <= 20; size++) {
      peak = Math.max(peak, ++held);
      await holding.grow(size * MIB);
    }
    held -= 20;
    holding.release();
  };
  await Promise.all(Array.from({ length: 10 }, download));
  expect(peak).toBeLessThanOrEqual(30 + 20 + 10);
});
