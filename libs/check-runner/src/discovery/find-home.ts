import { isIP } from 'node:net';
import { collectFetch, type Fetched } from '@gotalt/contracts';
import type { Check } from '../check';
import type { CheckSession } from '../check-session';

export interface Home extends Fetched {
  /** The address that was asked for. */
  url: URL;
}

const NO_ANSWER = ['dns', 'tls', 'connection', 'timeout'];

/** Asks for `/` at the entered origin, and then at its www or bare twin if the first cannot be reached. */
export async function findHome(session: CheckSession, { url, schemeAssumed }: Check['address']): Promise<Home> {
  const open = (home: URL): Promise<Home> =>
    session.open({ url: home, schemeAssumed }, { purpose: 'PURPOSE_HOME_PAGE' }, collectFetch);
  const entered = await open(new URL('/', url));
  const twinUrl = twinOf(url);
  if (wasReached(entered) || !twinUrl || session.over) return entered;

  const twin = await open(twinUrl);
  // If neither answers, the one that the person typed is the one to explain.
  return wasReached(twin) && twin.outcome.failure?.reason !== 'private-address' ? twin : entered;
}

function wasReached({ outcome: { failure, redirects } }: Home): boolean {
  return !failure || redirects.length > 0 || !NO_ANSWER.includes(failure.cause || failure.reason);
}

function twinOf(url: URL): URL | undefined {
  const { hostname } = url;
  if (hostname.startsWith('[') || isIP(hostname)) return undefined;
  const twin = new URL('/', url);
  twin.hostname = hostname.startsWith('www.') ? hostname.slice('www.'.length) : `www.${hostname}`;
  return twin.hostname === hostname ? undefined : twin;
}
