import { join } from 'node:path';
import { LOOPBACK, SERVERS, type LocalSystem } from '@gotalt/local-servers';
import { SERVICE_NAMES } from '@gotalt/service-kit/services';

export function describeSystem({ members, env, webUrl }: LocalSystem, dataDir: string): string {
  const servers = Object.entries(SERVERS).map(([name, { urlVariable }]) => [
    name,
    env[urlVariable]?.replace(/\/\/[^/]*@/g, '//') ?? '',
  ]);
  const services = SERVICE_NAMES.filter((name) => name !== 'web').map((name) => [
    name,
    members
      .filter((member) => member.name === name)
      .map(({ port }) => (port ? `${LOOPBACK}:${port}` : 'reads from NATS'))
      .join(', '),
  ]);

  return [
    'GotAltBot is running.',
    '',
    ...table([['web', webUrl ?? ''], ...servers, ...services]),
    '',
    ...table([
      ['data', dataDir],
      ['full logs', join(dataDir, 'logs')],
    ]),
    '',
    'Other commands find this system by themselves. Press Ctrl-C to stop it.',
  ].join('\n');
}

function table(rows: string[][]): string[] {
  return rows.map(([name = '', value = '']) => `  ${name.padEnd(18)}${value}`);
}
