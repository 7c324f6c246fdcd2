import { portOf } from '../guard/address-guard';
import { ipLiteral } from '../guard/address-rule';

export interface ProxyAddress {
  host: string;
  port: number;
  /** Without credentials, for messages. */
  origin: string;
  /** For the proxy alone. A function, so that logging the settings cannot show the credentials. */
  headers(): Record<string, string>;
}

/** Reads `http://host:port` or `http://user:password@host:port`. */
export function parseProxyAddress(text: string): ProxyAddress | undefined {
  try {
    const url = new URL(text);
    if (url.protocol !== 'http:' || `${url.pathname}${url.search}${url.hash}` !== '/') return undefined;
    const credentials = decodeURIComponent(`${url.username}:${url.password}`);
    const authorization = `Basic ${Buffer.from(credentials).toString('base64')}`;
    return {
      host: ipLiteral(url.hostname) ?? url.hostname,
      port: portOf(url),
      origin: url.origin,
      headers: (): Record<string, string> => (credentials === ':' ? {} : { 'Proxy-Authorization': authorization }),
    };
  } catch {
    return undefined;
  }
}
