import { gzipSync } from 'node:zlib';
import type { CheckKind } from '@gotalt/contracts';
import {
  endless,
  hang,
  page,
  send,
  startSite,
  trickle,
  type Answer,
  type ScriptedSite,
} from '@gotalt/testing/scripted-site';
import sharp from 'sharp';

export interface Hostility {
  /** The path that misbehaves, and the start of its sites' names. */
  name: string;
  kind: CheckKind;
  /** How its page, and then each of its images, must end. */
  right: string;
}

export const HOSTILITIES: Hostility[] = [
  { name: 'hanging', kind: 'CHECK_KIND_FREE_SCAN', right: 'timeout' },
  { name: 'trickling', kind: 'CHECK_KIND_FREE_SCAN', right: 'timeout' },
  { name: 'endless', kind: 'CHECK_KIND_FREE_SCAN', right: 'too-large' },
  { name: 'gzip-bomb', kind: 'CHECK_KIND_FREE_SCAN', right: 'too-large' },
  { name: 'slow-dns', kind: 'CHECK_KIND_FREE_SCAN', right: 'dns' },
  { name: 'image-bombs', kind: 'CHECK_KIND_ALT_TEXT', right: 'read, too-large, too-large' },
];

const SECTION = `<section class="story"><h2>Oaks of the north</h2><img src="/oak.jpg" alt="An oak in winter" width="640" height="480">
${'<p class="text"><span>Oaks grow slowly and live for centuries,</span> feeding more kinds of insect than any other tree.</p>'.repeat(8)}
<ul><li><a href="acorns">About acorns</a></li><li><a href="bark">About bark</a></li></ul></section>`;

/** Sites that answer every address with a page of about 100 KB, but for the hostile paths. */
export async function startRoughWeb(): Promise<ScriptedSite> {
  const healthy = gzipped(page(SECTION.repeat(80)));
  const hundredMegapixels = await sharp({ create: { width: 10_000, height: 10_000, channels: 3, background: 'green' } })
    .png()
    .toBuffer();
  return startSite({
    '/robots.txt': 'User-agent: *\nDisallow: /private/\n',
    '/hanging': hang,
    '/trickling': trickle,
    '/endless': endless('<!doctype html>'),
    '/gzip-bomb': gzipped(Buffer.alloc(200 * 1024 * 1024, ' ')),
    '/image-bombs': page('<img src="/pixels.png" alt="A lawn"><img src="/endless" alt="A river">'),
    '/pixels.png': { body: hundredMegapixels },
    '*': (response) => send(response, healthy),
  });
}

function gzipped(html: string | Buffer): Answer {
  return { headers: { 'content-type': 'text/html', 'content-encoding': 'gzip' }, body: gzipSync(html) };
}
