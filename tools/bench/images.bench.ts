// What ordinary images cost the built image-checker, and its peak memory under a burst of hostile ones.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { FetchServiceDefinition, ImageServiceDefinition, InspectImageRequest, PageImage } from '@gotalt/contracts';
import { connectGrpc } from '@gotalt/service-kit/grpc-client';
import { startService } from '@gotalt/testing';
import { createServer } from 'nice-grpc';
import sharp, { type Sharp } from 'sharp';
import { median } from './measure';
import { printTable, printVerdict } from './table';

const CHUNK_BYTES = 64 * 1024;
const BURST = 120;
const options = (): { signal: AbortSignal } => ({ signal: new AbortController().signal });

const flat = (side: number): Sharp => sharp({ create: { width: side, height: side, channels: 4, background: '#2a6' } });
const noise = (width: number, height: number): Sharp =>
  sharp({
    create: { width, height, channels: 3, background: '#000', noise: { type: 'gaussian', mean: 128, sigma: 60 } },
  });
const svg = (inside: string): Buffer =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="1280">${inside}</svg>`);

async function makeFiles(): Promise<Record<'ordinary' | 'hostile', Record<string, Buffer>>> {
  const photo = await noise(400, 225).blur(1).png().toBuffer();
  const floods = Array.from({ length: 400 }, (_, index) => `<feFlood result="r${index}"/>`).join('');
  return {
    ordinary: {
      'banner.png': readFileSync('libs/image-audit/test/banner.png'),
      '1600x900.jpg': await sharp(photo).resize(1600).jpeg().toBuffer(),
      '6000x3375.jpg': await sharp(photo).resize(6000).jpeg().toBuffer(),
    },
    hostile: {
      '19-mib.png': await noise(2570, 2570).png({ compressionLevel: 0 }).toBuffer(),
      '19-mib-of-junk': Buffer.alloc(19 * 1024 * 1024, 'junk'),
      '49-mp-interlaced.png': await flat(7000).png({ progressive: true, compressionLevel: 1 }).toBuffer(),
      '49-mp-progressive.jpg': await flat(7000).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer(),
      '64-mp.jpg': await flat(8000).jpeg().toBuffer(),
      'greedy.svg': svg(`<filter id="f">${floods}</filter><rect width="100%" height="100%" filter="url(#f)"/>`),
    },
  };
}

/** Resident memory of a process and its children. Pages that they share are counted in each. */
function treeMib(pid: number): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const tree = rows.map((row) => row.trim().split(/\s+/).map(Number)).filter((row) => row[0] === pid || row[1] === pid);
  return Math.round(tree.reduce((sum, row) => sum + (row[2] ?? 0), 0) / 1024);
}

async function medianMs(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < 7) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

async function main(): Promise<void> {
  const { ordinary, hostile } = await makeFiles();
  const gateway = createServer();
  gateway.add(FetchServiceDefinition, {
    async *fetch({ url }) {
      const file = await Promise.resolve(ordinary[url] ?? hostile[url] ?? Buffer.alloc(0));
      for (let at = 0; at < file.length; at += CHUNK_BYTES) yield { chunk: file.subarray(at, at + CHUNK_BYTES) };
      yield { outcome: { httpStatus: 200 } };
    },
    fetchRobots: () => Promise.resolve({}),
    checkWayOut: () => Promise.resolve({}),
  });
  const port = await gateway.listen('127.0.0.1:0');
  const service = await startService('image-checker', { GOTALT_FETCH_GATEWAY_ADDRESS: `127.0.0.1:${port}` });
  const { calls, close } = connectGrpc(ImageServiceDefinition, service.address);
  const inspect = (url: string, wantPreview: boolean) =>
    calls.inspectImage(InspectImageRequest.create({ image: { url }, wantPreview }), options());
  const review = (preview: Uint8Array) => calls.reviewImage({ image: PageImage.create(), preview }, options());

  const costs = [];
  for (const name of Object.keys(ordinary)) {
    const { preview } = await inspect(name, true);
    const thumbnailChars = (await inspect(name, false)).result?.thumbnail.length ?? 0;
    const inspectMs = await medianMs(() => inspect(name, false));
    costs.push([name, inspectMs, await medianMs(() => review(preview)), thumbnailChars]);
  }
  printTable(['Image', 'Inspect (ms)', 'Read text (ms)', 'Thumbnail (characters)'], costs);
  console.log(`At rest: ${treeMib(service.pid ?? 0)} MiB`);

  let peakMib = 0;
  const sampler = setInterval(() => (peakMib = Math.max(peakMib, treeMib(service.pid ?? 0))), 100);
  const names = Object.keys(hostile);
  const endings = new Map<string, number>();
  const start = performance.now();
  await Promise.all(
    Array.from({ length: BURST }, async (_, index) => {
      const name = names[index % names.length] ?? '';
      const { result } = await inspect(name, true);
      const ending = `${name}: ${result?.message || result?.findings[0]?.message || 'decoded'}`;
      endings.set(ending, (endings.get(ending) ?? 0) + 1);
    }),
  );
  clearInterval(sampler);
  printTable(['What became of it', 'Times'], [...endings]);
  console.log(`${BURST} at once: ${Math.round((performance.now() - start) / 1000)} s, peak ${peakMib} MiB`);
  printVerdict('image-checker and its child processes stay under 1 GB', peakMib * 2 ** 20 < 1e9);

  close();
  await service.stop();
  gateway.forceShutdown();
}

void main();
