import { banner, options, rulesOf, serviceWith } from '../test/images.spec.helper';
import { buildPrograms } from '../test/programs.spec.helper';

const CRASHING = 'crashing-child.spec.helper.ts';
const programs = buildPrograms({ decoder: CRASHING, reader: CRASHING });

let service;
beforeEach(() => (service = serviceWith({ GOTALT_IMAGE_DECODERS: 1 }, programs)));
afterEach(() => service.close());

it('logs the stack of a decoder that throws, blames no image, and goes on with the next', async () => {
  const { result } = await service.inspect(Buffer.from('throw'));
  expect(result).toMatchObject({ status: 'CHECK_STATUS_FAILED', reason: 'internal', findings: [] });
  expect(result.message).toContain('decoder crashed');
  const stderr = expect.stringMatching(/TypeError: A bug of ours\n\s+at faultyStep/);
  expect(service.warnings).toEqual([{ message: 'The image decoder crashed', exitCode: 1, signal: null, stderr }]);

  expect(rulesOf((await service.inspect(Buffer.from('junk'))).result)).toEqual(['image-broken']);
});

it.each(['SIGHUP', 'SIGKILL'])('takes death by %s for a crash, and keeps the end of standard error', async (signal) => {
  expect((await service.inspect(Buffer.from(signal))).result).toMatchObject({ reason: 'internal', findings: [] });
  expect(service.warnings).toMatchObject([{ signal, stderr: expect.stringMatching(/last words$/) }]);
  expect(service.warnings[0].stderr).toHaveLength(8192);
});

it('logs the crash of a text reader, and notes that the text was not read', async () => {
  const { notes } = await service.reviewImage({ preview: Buffer.from('throw') }, options);
  expect(notes).toContain('The text in at least one image could not be read.');
  expect(service.warnings).toMatchObject([
    { message: 'The text reader crashed', stderr: expect.stringContaining('faultyStep') },
  ]);
});

it('says why a process did not start', async () => {
  service = serviceWith({}, __dirname);
  await expect(service.inspect(banner)).rejects.toThrow(/did not start[^]*Cannot find module/);
});

it('reports no crash for the processes that it ends itself', async () => {
  await service.inspect(Buffer.from('junk'));
  await service.close();
  expect(service.warnings).toEqual([]);
});
