import type { IncomingMessage } from 'node:http';
import {
  page,
  picture,
  send,
  startSite,
  type Answer,
  type ScriptedSite,
  type SeenRequest,
} from '@gotalt/testing/scripted-site';

/**
 * A site's name says how it behaves, as in `named-12.test`. `open` disallows /private/ for every crawler, `named` does
 * so for GotAltBot, and `closed` disallows GotAltBot everything. `busy` is open, and answers 429 for each of its pages.
 */
export type Character = 'open' | 'named' | 'closed' | 'busy';

const ROBOTS: Record<Character, string> = {
  open: 'User-agent: *\nDisallow: /private/\n',
  busy: 'User-agent: *\nDisallow: /private/\n',
  named: 'User-agent: GotAltBot\nDisallow: /private/\n',
  closed: 'User-agent: GotAltBot\nDisallow: /\n',
};

/** So that a fault finds requests in flight. */
const ANSWER_DELAY_MS = 60;

const PAGE =
  page(`<a href="acorns">About acorns</a> <a href="/private/notes">The warden's notes</a> <a href="bark">About bark</a>
<img src="oak.svg" alt="An oak in summer"> <img src="leaf.svg" alt="A lobed leaf">`);

export function startWorld(): Promise<ScriptedSite> {
  return startSite({
    '*': (response, request) => setTimeout(() => send(response, answer(request)), ANSWER_DELAY_MS),
  });
}

export function characterOf(host: string): Character {
  return host.slice(0, host.indexOf('-')) as Character;
}

/** No check that the scenarios send has a right to such a request. */
export function isForbidden({ host, path }: SeenRequest): boolean {
  return path !== '/robots.txt' && (characterOf(host) === 'closed' || path.startsWith('/private/'));
}

function answer({ headers: { host = '' }, url: path = '' }: IncomingMessage): Answer {
  const character = characterOf(host);
  if (path === '/robots.txt') return { body: ROBOTS[character] };
  if (character === 'busy') return { status: 429 };
  if (path === '/sitemap.xml') return { body: `http://${host}/acorns\nhttp://${host}/private/notes\n` };
  if (path.endsWith('.svg')) return picture;
  return path.endsWith('/gone') ? { status: 404 } : { headers: { 'content-type': 'text/html' }, body: PAGE };
}
