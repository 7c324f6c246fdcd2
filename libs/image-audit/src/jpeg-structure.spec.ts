import fc from 'fast-check';
import sharp from 'sharp';
import { wholePhotograph } from './jpeg-structure';

const SIZE = { width: 320, height: 200 };
const grain = Buffer.from(fc.sample(fc.noBias(fc.nat(255)), { seed: 1, numRuns: SIZE.width * SIZE.height }));
const photograph = (options) =>
  sharp(grain, { raw: { ...SIZE, channels: 1 } })
    .jpeg(options)
    .toBuffer();
const decodes = (bytes) =>
  sharp(bytes, { failOn: 'truncated' })
    .resize(40)
    .raw()
    .toBuffer()
    .then(Boolean, () => false);

describe.each([{ progressive: false }, { progressive: true }])('%j', (options) => {
  it('knows a whole photograph, whatever follows its end', async () => {
    expect(wholePhotograph(Buffer.concat([await photograph(options), Buffer.from('more')]))).toMatchObject(SIZE);
  });

  it.each([1, 3, 6, 8])('gives the size that the decoder gives, at the orientation %i', async (orientation) => {
    const bytes = await sharp(await photograph())
      .withMetadata({ orientation })
      .jpeg(options)
      .toBuffer();
    expect(wholePhotograph(bytes)).toMatchObject((await sharp(bytes).metadata()).autoOrient);
  });

  it.each(['srgb', 'cmyk'])('leaves an image of one colour to the decoder: %s', async (space) => {
    const plain = sharp({ create: { ...SIZE, channels: 3, background: '#2a6' } }).toColourspace(space);
    const least = { ...options, quality: 100, chromaSubsampling: '4:4:4', optimiseCoding: false };
    expect(wholePhotograph(await plain.jpeg(least).toBuffer())).toBeUndefined();
  });

  it('vouches for no cut or overwritten file that the decoder refuses', async () => {
    const whole = await photograph(options);
    const damage = fc.tuple(
      fc.oneof(...[700, whole.length - 1].map((max) => fc.noBias(fc.nat(max)))),
      fc.option(fc.uint8Array({ minLength: 100, maxLength: 200 })),
    );
    let refused = 0;
    for (const [at, noise] of fc.sample(fc.noBias(damage), { seed: 1, numRuns: 150 })) {
      const bytes = Buffer.concat(
        noise ? [whole.subarray(0, at), noise, whole.subarray(at + noise.length)] : [whole.subarray(0, at)],
      );
      if (await decodes(bytes)) continue;
      refused++;
      expect(wholePhotograph(bytes)).toBeUndefined();
    }
    expect(refused).toBeGreaterThan(10);
  });
});
