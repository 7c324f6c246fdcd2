// The alert rules pass their own tests, and each is tested both ways and has its section in the runbook.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse, stringify } from 'yaml';
import { readManifests, VARIANTS } from './chart';
import { alertQueries, OBSERVABILITY } from './queries';
import { runTool } from './tool';

const TESTS = `${OBSERVABILITY}/alerts.test.yaml`;

void test('promtool accepts the rules, and their tests pass', async () => {
  await runTool('promtool', ['check', 'rules', `${OBSERVABILITY}/alerts.yaml`]);
  await runTool('promtool', ['test', 'rules', TESTS]);
});

void test('every alert is seen to fire and to stay quiet', () => {
  const { tests } = parse(readFileSync(TESTS, 'utf8')) as {
    tests: { alert_rule_test: { alertname: string; exp_alerts: unknown[] }[] }[];
  };
  for (const { name } of alertQueries()) {
    const cases = tests.flatMap((each) => each.alert_rule_test).filter(({ alertname }) => alertname === name);
    assert.deepEqual(new Set(cases.map((each) => each.exp_alerts.length > 0)), new Set([true, false]), name);
  }
});

void test('the runbook has a section for each alert, and for no other', () => {
  assert.deepEqual(
    readFileSync('docs/runbook.md', 'utf8')
      .match(/(?<=^### )GotAltBot\w+$/gm)
      ?.sort(),
    alertQueries()
      .map(({ name }) => name)
      .sort(),
  );
});

void test("each alert's runbook_url leads to its section", () => {
  for (const { name, runbookUrl } of alertQueries()) assert.equal(runbookUrl, `docs/runbook.md#${name.toLowerCase()}`);
});

void test("the chart links to the operator's runbook, and watches its own backup job", async () => {
  const manifests = await readManifests(VARIANTS['all options']);
  const rules = stringify(
    manifests.find(({ kind }) => kind === 'PrometheusRule'),
    { lineWidth: 0 },
  );
  assert.equal(
    rules.match(/runbook_url: https:\/\/git\.example\.com\/runbook\.md#\w+$/gm)?.length,
    alertQueries().length,
  );
  const job = manifests.find(({ kind, metadata }) => kind === 'CronJob' && metadata.name.endsWith('-backup'));
  assert.ok(job && rules.includes(`, cronjob="${job.metadata.name}"}`));
});
