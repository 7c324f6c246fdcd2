// Callers have stored these, so nothing here may change.
import { hash } from 'node:crypto';

export function fingerprintV1(rule: string, ...identity: string[]): string {
  return `v1:${hash('sha256', JSON.stringify([rule, ...identity])).slice(0, 16)}`;
}

const STATIC_FILE = /\.(?:avif|bmp|gif|ico|jpe?g|png|svg|webp|pdf|mp[34]|webm|html?)$/i;
const BUILD_HASH = /[.-](?=[a-f]*\d)[\da-f]{8,32}(?=\.\w+$)/i;
const PASSING_PARAMETER =
  /^(?:_.*|[rtv]|cb|ts|rev|ver|version|build|dpl|rand|random|time|timestamp|expires|sig|signature|hash|sid|utm_.*|.*(?:cache|bust|nonce|token|sess).*)$/i;
const RANDOM_VALUE = /^(?=.*\d)[\w-]{20,}$|^\d{10,}$/;

/** An address without the parts that change from one visit or release to the next. */
export function addressV1(address: string): string {
  const [, path = '', query = '', fragment = ''] = /^([^?#]*)(?:\?([^#]*))?([^]*)$/.exec(address.slice(0, 2_000)) ?? [];
  if (STATIC_FILE.test(path)) return path.replace(BUILD_HASH, '') + fragment;
  const lasting = query.split('&').filter((parameter) => {
    const [name = '', value] = parameter.split('=', 2);
    return value !== undefined && !PASSING_PARAMETER.test(name) && !RANDOM_VALUE.test(value);
  });
  return path + (lasting.length > 0 ? `?${lasting.join('&')}` : '') + fragment;
}
