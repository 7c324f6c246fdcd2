import { setTimeout as delay } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { CheckKind } from '@gotalt/contracts';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { hang, page, redirect, send, type ScriptedSite } from '@gotalt/testing/scripted-site';
import type { Crowd } from './crowd';

export interface GreedyTenant {
  what: string;
  /** The host whose own checks must stay quick, if it is not just any. */
  spares?: string;
  /** Keeps its checks running until told to stop, and returns when they have ended. */
  check: (crowd: Crowd, stop: AbortSignal) => Promise<unknown>;
}

const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));

/** A visitor who asks again this soon after each answer. Any sooner would be plain overload. */
const AGAIN_AFTER_MS = 10 * SECOND_MS;

function keepChecking({ client }: Crowd, kind: CheckKind, urls: (() => string)[], stop: AbortSignal): Promise<unknown> {
  return Promise.all(
    urls.map(async (url, at) => {
      while (!stop.aborted) {
        await client.check({ kind, url: url() });
        await delay(AGAIN_AFTER_MS * (0.5 + at / urls.length), undefined, { signal: stop }).catch(() => undefined);
      }
    }),
  );
}

const SLOW_SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="4000" height="4000"><filter id="f"><feTurbulence baseFrequency="0.01" numOctaves="9"/></filter>${'<rect width="4000" height="4000" filter="url(#f)"/>'.repeat(2000)}</svg>`;

export const GREEDY_TENANTS: GreedyTenant[] = [
  {
    what: '500 KB of wildcard rules, and a sitemap of 5,000 addresses of 7,800 characters',
    check(crowd: Crowd, stop: AbortSignal): Promise<unknown> {
      const { web } = crowd;
      const letters = (n: number): string =>
        n.toString(4).replace(/\d/g, (digit) => `*${'bcde'.charAt(Number(digit))}`);
      web.routes['rules.test/robots.txt'] =
        `User-agent: *\n${times(17_000, (n) => `Allow:/${letters(n)}*aaaaz`).join('\n')}`;
      const listed = times(5000, (n) => web.url(`/${'bcde'.repeat(8)}${'a'.repeat(7700)}${n}`, 'rules.test'));
      web.routes['rules.test/sitemap.xml'] = {
        headers: { 'content-encoding': 'gzip' },
        body: gzipSync(listed.join('\n')),
      };
      return keepChecking(crowd, 'CHECK_KIND_SITEMAP_DISCOVERY', [() => web.url('/', 'rules.test')], stop);
    },
  },
  {
    what: '110 checks whose images are on one host that hangs',
    check(crowd: Crowd, stop: AbortSignal): Promise<unknown> {
      const { web } = crowd;
      web.routes['/borrowed'] = page(
        times(6, (n) => `<img src="${web.url(`/hanging/${n}`, 'cdn.test')}" alt="An oak">`).join(''),
      );
      for (let n = 0; n < 6; n++) web.routes[`/hanging/${n}`] = hang;
      return keepChecking(
        crowd,
        'CHECK_KIND_ALT_TEXT',
        times(110, (n) => () => web.url('/borrowed', `borrower-${n}.test`)),
        stop,
      );
    },
  },
  {
    what: 'Four checks of one site with SVGs that are slow to draw',
    check(crowd: Crowd, stop: AbortSignal): Promise<unknown> {
      const { web } = crowd;
      web.routes['/drawings'] = page(times(2, (n) => `<img src="/slow-${n}.svg" alt="An oak">`).join(''));
      for (let n = 0; n < 2; n++) web.routes[`/slow-${n}.svg`] = { body: SLOW_SVG };
      return keepChecking(
        crowd,
        'CHECK_KIND_ALT_TEXT',
        times(4, () => () => web.url('/drawings', 'artist.test')),
        stop,
      );
    },
  },
  {
    what: 'Twelve sites redirect robots.txt to a path on new.test that hangs',
    spares: 'new.test',
    check(crowd: Crowd, stop: AbortSignal): Promise<unknown> {
      const { web } = crowd;
      let sites = 0;
      const next = (): string => {
        const host = `old-${sites++}.test`;
        web.routes[`${host}/robots.txt`] = redirect(web.url('/hanging', 'new.test'));
        return web.url('/', host);
      };
      return keepChecking(
        crowd,
        'CHECK_KIND_HEADINGS',
        times(12, () => next),
        stop,
      );
    },
  },
];

/** 600 sites whose pages take 15 s. */
export function slowSites(web: ScriptedSite, domain: string): { urls: string[]; mostAtOnce(): number } {
  let [open, most] = [0, 0];
  const path = `/slow${domain}/`;
  web.routes[path] = (response) => {
    most = Math.max(most, ++open);
    setTimeout(() => {
      open--;
      send(response, { body: page() });
    }, 15 * SECOND_MS);
  };
  return { urls: times(600, (n) => web.url(path, `slow-${n}${domain}`)), mostAtOnce: () => most };
}
