import { z } from 'zod';
import { grpcTarget } from './grpc-target';
import { addressSettings, commonSettings, natsSettings, readSettings, redisSettings } from './settings';

const schema = z.object({ ...commonSettings, ...natsSettings, ...redisSettings, ...addressSettings('scheduler') });

it('takes an empty variable as unset, and listens on loopback by default', () => {
  expect(readSettings(schema, { GOTALT_HOST: '', GOTALT_PORT: ' ', GOTALT_LOG_LEVEL: 'WARN' })).toMatchObject({
    GOTALT_HOST: '127.0.0.1',
    GOTALT_LOG_LEVEL: 'warn',
  });
});

it.each([
  ['GOTALT_PORT', 'eighty', 'must be a number'],
  ['GOTALT_PORT', '70000', '65535'],
  ['GOTALT_NATS_URL', 'localhost:4222', 'such as nats://'],
  ['GOTALT_NATS_URL', 'nats://a:4222,', 'such as nats://'],
  ['GOTALT_NATS_CA_FILE', '/no/such/file', 'can be read'],
  ['GOTALT_NATS_CA_FILE', __dirname, 'can be read'],
  ['GOTALT_REDIS_URL', 'redis://:100%@host', 'such as redis://'],
  ['GOTALT_REDIS_CLUSTER', 'perhaps', 'true'],
  ['GOTALT_SCHEDULER_ADDRESS', 'scheduler', 'name:port'],
])('refuses %s=%s', (variable, value, advice) => {
  expect(() => readSettings(schema, { [variable]: value })).toThrow(new RegExp(`^${variable}: .*${advice}`));
});

it('says which variable must be set', () => {
  expect(() => readSettings(z.object({ GOTALT_NEEDED: z.string() }), {})).toThrow('GOTALT_NEEDED: must be set');
});

it.each([
  ['scheduler.gotalt.svc:7105', 'dns:///scheduler.gotalt.svc:7105'],
  ['127.0.0.1:1, 127.0.0.2:2', 'ipv4:127.0.0.1:1,127.0.0.2:2'],
  ['[::1]:7105', 'ipv6:[::1]:7105'],
  ['one:1,two:2', undefined],
  ['http://scheduler:7105', undefined],
  ['127.0.0.1:0', undefined],
])('reads the address %s as %s', (setting, target) => {
  expect(grpcTarget(setting)).toBe(target);
});
