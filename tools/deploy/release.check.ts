// Values that were written for the first release render as that release's own chart rendered them.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { FIRST_RELEASE } from '../release-build';
import { CHART, readManifests, type Manifest } from './chart';
import { runTool } from './tool';

const OPTIONS = 'tools/deploy/all-options.yaml';

/** These hold the alerts and the dashboard, which values do not shape. */
const GROWING = ['PrometheusRule', 'ConfigMap'];

const skip = spawnSync('git', ['cat-file', '-e', FIRST_RELEASE]).status !== 0 && 'this clone does not reach it';

void test(`values for ${FIRST_RELEASE}`, { skip }, async (context) => {
  const folder = await mkdtemp(join(tmpdir(), 'gotalt-chart-'));
  context.after(() => rm(folder, { recursive: true }));
  await runTool('git', ['archive', FIRST_RELEASE, '--output', join(folder, 'release.tar'), CHART, OPTIONS]);
  await runTool('tar', ['-xf', 'release.tar'], '', { cwd: folder });
  const released = join(folder, CHART);

  // `helm upgrade --reuse-values` puts the old chart's defaults in place of the new one's.
  const reusing = join(folder, 'reusing');
  await cp(CHART, reusing, { recursive: true });
  await cp(join(released, 'values.yaml'), join(reusing, 'values.yaml'));

  const cases = {
    none: [],
    'a copy of its values.yaml': ['--values', join(released, 'values.yaml')],
    'every option': ['--values', join(folder, OPTIONS)],
    'options turned off': [
      '--set',
      'networkPolicy.enabled=false,defaults.autoscaling.enabled=false,defaults.spreadOver=null,services.scheduler.replicas=0',
    ],
  };
  for (const [name, args] of Object.entries(cases)) {
    await context.test(name, async () => {
      const render = (chart: string): Promise<Manifest[]> => readManifests([...args, '--skip-tests'], chart);
      const [before, ...nowAndReusing] = await Promise.all([render(released), render(CHART), render(reusing)]);
      for (const now of nowAndReusing) assert.deepEqual(byName(now.map(withoutGatewaysRedis)), byName(before));
    });
  }
});

function byName(manifests: Manifest[]): Record<string, object> {
  return Object.fromEntries(
    manifests.map((each) => [`${each.kind} ${each.metadata.name}`, GROWING.includes(each.kind) ? each.metadata : each]),
  );
}

/** The one difference that is meant: fetch-gateway now keeps a second copy of the holds in Redis. */
function withoutGatewaysRedis(manifest: Manifest): Manifest {
  if (!manifest.metadata.name.endsWith('fetch-gateway')) return manifest;
  const isForRedis = (item: unknown): boolean => /GOTALT_REDIS_|"port":(6379|6380)\b/.test(JSON.stringify(item));
  return JSON.parse(JSON.stringify(manifest), (key, value: unknown) =>
    ['env', 'sources', 'egress'].includes(key) ? (value as unknown[]).filter((item) => !isForRedis(item)) : value,
  ) as Manifest;
}
