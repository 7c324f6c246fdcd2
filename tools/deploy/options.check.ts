// The chart's options do what values.yaml says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SERVICE_NAMES } from '@gotalt/service-kit/services';
import { readChart, readManifests, renderChart, variablesIn, variablesOf, VARIANTS } from './chart';

const ALL = VARIANTS['all options'];
const everything = readChart(ALL);

void test('a service that is not enabled is in no object, policy or alert, and its data is not backed up', async () => {
  const text = await renderChart([
    ...ALL,
    '--set',
    'services.web.enabled=false,services.research-crawler.enabled=false',
  ]);
  assert.doesNotMatch(text, /component: (web|research-crawler)|kind: Ingress|GOTALT_RESEARCH_CRAWLER_ADDRESS/);
  assert.doesNotMatch(text, /absent\(.*service="(web|research-crawler)"/);
  assert.match(text, /absent\(.*service="scheduler"/);
  assert.match(text, /--skip, campaigns\]/);
});

void test('any one service can be left out', async () => {
  for (const name of SERVICE_NAMES) {
    const objects = await readChart(['--set', `services.${name}.enabled=false`]);
    assert.deepEqual([...objects('Deployment').keys()].sort(), SERVICE_NAMES.filter((each) => each !== name).sort());
  }
});

void test('common labels are on every object, and in no selector', async () => {
  for (const { kind, metadata, spec } of await readManifests(ALL)) {
    assert.equal(metadata.labels['cost-centre'], 'checks', `${kind} ${metadata.name}`);
    assert.doesNotMatch(JSON.stringify({ spec }), /"(matchLabels|selector)":\{[^}]*cost-centre/);
  }
});

void test("the pods' options reach every pod, the backup's and the test's too", async () => {
  const objects = await everything;
  const pods = [
    ...[...objects('Deployment').values()].map(({ spec }) => spec.template.spec),
    ...[...objects('CronJob').values()].map(({ spec }) => spec.jobTemplate.spec.template.spec),
    ...[...objects('Pod').values()].map(({ spec }) => spec),
  ];
  assert.equal(pods.length, SERVICE_NAMES.length + 2);
  for (const pod of pods) {
    assert.equal(pod.serviceAccountName, 'crawler');
    for (const text of ['"runAsUser":2000', '"runAsNonRoot":true', '"ndots"', '"emptyDir"', '"mountPath":"/tmp"']) {
      assert.ok(JSON.stringify(pod).includes(text), text);
    }
  }
  for (const scaler of [...objects('HorizontalPodAutoscaler').values(), ...objects('ScaledObject').values()]) {
    assert.match(JSON.stringify(scaler), /"behavior":\{"scaleDown"/);
  }
});

void test('the platform can be left to assign the ids and the service account', async () => {
  const ids = ['runAsUser', 'runAsGroup', 'fsGroup'].map((key) => `defaults.podSecurityContext.${key}=null`);
  const args = ['--set', [...ids, 'serviceAccount.create=false'].join(',')];
  const pod = (await readChart(args))('Deployment').get('web')?.spec.template.spec;
  assert.deepEqual(pod?.securityContext, { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } });
  assert.equal(pod.serviceAccountName, 'default');
  assert.doesNotMatch(await renderChart(args), /kind: ServiceAccount/);
});

void test('only fetch-gateway and web get the signing key', async () => {
  const deployments = [...(await everything)('Deployment')];
  const signers = deployments.filter(([, deployment]) => 'GOTALT_SIGNING_KEY_FILE' in variablesOf(deployment));
  assert.deepEqual(signers.map(([name]) => name).sort(), ['fetch-gateway', 'web']);
});

void test("the backup is told where each part is, and the test has page-checker's variables", async () => {
  const objects = await everything;
  const backup = objects('CronJob').get('backup')?.spec.jobTemplate.spec.template.spec ?? assert.fail();
  const { GOTALT_SCHEDULER_ADDRESS, GOTALT_RESEARCH_CRAWLER_ADDRESS, ...others } = variablesIn(backup);
  assert.equal(GOTALT_SCHEDULER_ADDRESS, 'bot-scheduler.gotalt.svc.cluster.local:7105');
  assert.equal(GOTALT_RESEARCH_CRAWLER_ADDRESS, 'bot-research-crawler.gotalt.svc.cluster.local:7106');
  for (const name of ['GOTALT_NATS_URL', 'GOTALT_NATS_PASSWORD', 'GOTALT_GRPC_KEY_FILE'])
    assert.ok(name in others, name);

  const [pod, deployment] = [objects('Pod').get('page-checker'), objects('Deployment').get('page-checker')];
  assert.ok(pod && deployment);
  assert.deepEqual(variablesIn(pod.spec), variablesOf(deployment));
});
