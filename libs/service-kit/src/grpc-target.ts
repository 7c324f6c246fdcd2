import { isIPv4, isIPv6 } from 'node:net';

/** An address setting in gRPC's own notation, or undefined if it is unusable. */
export function grpcTarget(setting: string): string | undefined {
  const addresses = setting.split(',').map((address) => address.trim());
  const hosts = addresses.map((address) => {
    const [, host = '', port] = /^(.+):(\d+)$/.exec(address) ?? [];
    return Number(port) >= 1 && Number(port) <= 65_535 ? host : '';
  });
  const list = addresses.join(',');

  if (hosts.every((host) => isIPv4(host))) return `ipv4:${list}`;
  if (hosts.every((host) => /^\[.+\]$/.test(host) && isIPv6(host.slice(1, -1)))) return `ipv6:${list}`;
  return hosts.length === 1 && /^[\w.-]+$/.test(hosts.join('')) ? `dns:///${list}` : undefined;
}
