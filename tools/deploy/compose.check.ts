// Compose accepts docker-compose.yml, and it agrees with the services that it runs. No Docker engine is needed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SERVICE_NAMES, SERVICES, type ServiceEntry } from '@gotalt/service-kit/services';
import { runTool } from './tool';
import { assertServiceReads, calleesOf } from './variables';

interface Container {
  command?: string[];
  environment?: Record<string, string | null>;
  ports?: { host_ip?: string; target: number }[];
  healthcheck?: { test: string[] };
}

const containers = runTool('docker-compose', ['--env-file', '/dev/null', 'config', '--format', 'json']).then(
  (json) => (JSON.parse(json) as { services: Record<string, Container> }).services,
);

void test('every container has a health check, and publishes on loopback alone', async () => {
  assert.deepEqual(Object.keys(await containers).sort(), [...SERVICE_NAMES, 'jaeger', 'nats', 'redis'].sort());
  for (const [name, { healthcheck, ports = [] }] of Object.entries(await containers)) {
    assert.ok(healthcheck, name);
    for (const port of ports) assert.equal(port.host_ip, '127.0.0.1', name);
  }
});

for (const name of SERVICE_NAMES) {
  void test(`${name} is given what it reads`, async () => {
    const { command, environment = {}, ports = [], healthcheck } = (await containers)[name] ?? {};
    const env = Object.fromEntries(Object.entries(environment).map(([key, value]) => [key, value ?? undefined]));
    const portOf = ({ port = 0 }: ServiceEntry): number => port;

    assert.deepEqual(command, ['serve', name]);
    await assertServiceReads(name, env);
    for (const { callee, variable } of await calleesOf(name)) {
      assert.equal(env[variable], `${callee}:${portOf(SERVICES[callee])}`);
    }
    for (const { target } of ports) assert.equal(target, portOf(SERVICES[name]));
    assert.match(String(healthcheck?.test), new RegExp(`:${String(env.GOTALT_ADMIN_PORT)}/readyz`));
  });
}
