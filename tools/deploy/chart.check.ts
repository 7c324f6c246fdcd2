// The rendered chart agrees with the services that it runs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SERVICE_NAMES, SERVICES, type ServiceEntry } from '@gotalt/service-kit/services';
import { CHART, NAMESPACE, readChart, renderChart, variablesOf, VARIANTS } from './chart';
import { runTool } from './tool';
import { assertServiceReads, calleesOf, settingsOf } from './variables';

for (const [variant, args] of Object.entries(VARIANTS)) {
  const chart = readChart(args);

  void test(`${variant}: helm lint passes`, async () => {
    await runTool('helm', ['lint', '--strict', CHART, ...args]);
  });

  for (const name of SERVICE_NAMES) {
    void test(`${variant}: ${name} is given what it reads, and can drain`, async () => {
      const objects = await chart;
      const deployment = objects('Deployment').get(name);
      assert.ok(deployment);
      const { containers, volumes = [], terminationGracePeriodSeconds } = deployment.spec.template.spec;
      const [{ ports, volumeMounts = [], securityContext }] = containers;
      const env = variablesOf(deployment);
      const { port, adminPort }: ServiceEntry = SERVICES[name];

      await assertServiceReads(name, env);
      assert.equal('GOTALT_STREAM_REPLICAS' in env, 'GOTALT_STREAM_REPLICAS' in (await settingsOf(name)));
      assert.deepEqual(
        ports.map(({ containerPort }) => containerPort),
        port ? [port, adminPort] : [adminPort],
      );
      for (const { callee, variable } of await calleesOf(name)) {
        const service = objects('Service').get(callee);
        assert.equal(service?.spec.clusterIP, 'None');
        const { metadata, spec } = service;
        assert.equal(env[variable], `${metadata.name}.${NAMESPACE}.svc.cluster.local:${spec.ports[0].port}`);
      }

      const mounted = volumes
        .flatMap(({ projected }) => projected?.sources.flatMap(({ secret }) => secret.items) ?? [])
        .map(({ path }) => `${volumeMounts[0]?.mountPath ?? ''}/${path}`);
      const files = Object.entries(env).flatMap(([variable, value]) => (variable.endsWith('_FILE') ? [value] : []));
      assert.deepEqual(files, mounted);
      assert.equal(volumeMounts[0]?.subPath, undefined, 'a renewed Secret must reach the pod');

      const drainMs = Number(env.GOTALT_DRAIN_DELAY_MS) + Number(env.GOTALT_DRAIN_TIMEOUT_MS);
      assert.ok(terminationGracePeriodSeconds * 1000 > drainMs);
      assert.ok(securityContext.readOnlyRootFilesystem);
    });
  }

  void test(`${variant}: one thing alone sets each service's replicas`, async () => {
    const objects = await chart;
    for (const [name, { spec }] of objects('Deployment')) {
      const setters = [spec.replicas, objects('HorizontalPodAutoscaler').get(name), objects('ScaledObject').get(name)];
      assert.equal(setters.filter(Boolean).length, 1, name);
    }
  });
}

const MISTAKES: [setting: string, message: RegExp][] = [
  ['nats.ulr=nats://nats', /ulr/],
  ['services.pagechecker.replicas=1', /pagechecker/],
  ['redis.url=redis://user:secret@redis', /redis.url/],
  ['redis.password=secret', /redis.password/],
  ['redis.password.name=redis', /key/],
  ['defaults.settings.GOTALT_AI_API_KEY=secret', /GOTALT_AI_API_KEY/],
  ['services.web.settings.GOTALT_DRAIN_TIMEOUT_MS=999000', /The chart sets GOTALT_DRAIN_TIMEOUT_MS/],
  ['ai.endpoint=https://models.example.com/v1', /ai.model/],
  ['ingress.enabled=true,ingress.host=bot.example.com', /trustedProxies/],
  ['keda.enabled=true', /natsMonitoringEndpoint/],
  ['backup.enabled=true', /backup.volume/],
  ['backup.enabled=true,backup.volume.emptyDir.sizeLimit=1Gi', /emptyDir/],
  ['signing.key.name=signing,signing.key.key=keys.pem', /signing.agent/],
  ['egress.proxy=http://squid.egress:3128', /egress.peers/],
  ['egress.proxy=http://user:secret@10.0.0.9:3128', /egress.proxy/],
  ['services.fetch-gateway.settings.GOTALT_EGRESS_PROXY=http://user:secret@10.0.0.9:3128', /GOTALT_EGRESS_PROXY/],
  [
    'egress.proxyWithPassword.name=proxy,egress.proxyWithPassword.key=url,egress.peers[0].ipBlock.cidr=10.0.0.9/32',
    /egress.ports/,
  ],
];

for (const [setting, message] of MISTAKES) {
  void test(`refuses --set ${setting}`, () =>
    assert.rejects(renderChart(['--set', setting]), ({ message: whole }: Error) =>
      // The first line repeats the command.
      message.test(whole.slice(whole.indexOf('\n'))),
    ));
}
