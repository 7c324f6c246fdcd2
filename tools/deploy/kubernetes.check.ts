// A real API server accepts the chart, with warnings as errors, in a namespace at the "restricted" level.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startApiServer } from './api-server';
import { NAMESPACE, renderChart, VARIANTS } from './chart';

const DRY_RUN = ['apply', '--dry-run=server', '--validate=strict', '--warnings-as-errors', '--filename=-'];

/** Stand-ins for other projects' definitions. They take any spec, so only those objects' metadata is judged. */
const CUSTOM_KINDS = [
  { group: 'keda.sh', version: 'v1alpha1', kind: 'ScaledObject' },
  { group: 'monitoring.coreos.com', version: 'v1', kind: 'PodMonitor' },
  { group: 'monitoring.coreos.com', version: 'v1', kind: 'PrometheusRule' },
].map(({ group, version, kind }) => {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const versions = [{ name: version, served: true, storage: true, schema }];
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: { group, scope: 'Namespaced', names: { kind, plural }, versions },
  };
});

const RESTRICTED_NAMESPACE = {
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: {
    name: NAMESPACE,
    labels: { 'pod-security.kubernetes.io/enforce': 'restricted', 'pod-security.kubernetes.io/warn': 'restricted' },
  },
};

void test('kube-apiserver', async (context) => {
  const server = await startApiServer();
  context.after(() => server.stop());
  const items = [RESTRICTED_NAMESPACE, ...CUSTOM_KINDS];
  await server.kubectl(['create', '--filename=-'], JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  await server.kubectl(['wait', 'crd', '--all', '--for=condition=Established', '--timeout=120s']);

  for (const [variant, args] of Object.entries(VARIANTS)) {
    await context.test(`accepts every object with ${variant}`, async () => {
      const manifests = await renderChart(args);
      const accepted = await server.kubectl(DRY_RUN, manifests);
      assert.equal(accepted.match(/\(server dry run\)/g)?.length, manifests.match(/^kind: /gm)?.length);
    });
  }

  await context.test('would refuse a pod that is not restricted, and a misspelt field', async () => {
    const manifests = await renderChart(VARIANTS.defaults);
    const spoil = (from: string, to: string): Promise<string> => server.kubectl(DRY_RUN, manifests.replace(from, to));
    await assert.rejects(spoil('runAsNonRoot: true', 'runAsNonRoot: false'), /would violate PodSecurity/);
    await assert.rejects(spoil('startupProbe', 'startProbe'), /unknown field/);
  });
});
