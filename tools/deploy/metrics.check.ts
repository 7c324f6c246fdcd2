// The alerts and the dashboard ask only for what a real Prometheus scrapes from the running services.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { QUEUES, REASONS } from '@gotalt/contracts';
import { connectNats } from '@gotalt/service-kit/nats';
import { SERVICE_NAMES, type ServiceName } from '@gotalt/service-kit/services';
import { natsSettings, readSettings } from '@gotalt/service-kit/settings';
import { waitFor } from '@gotalt/testing';
import { jetstreamManager } from '@nats-io/jetstream';
import { z } from 'zod';
import { readChart, VARIANTS } from './chart';
import { startSystemWithEverySignal } from './every-signal';
import { startPrometheus, type Prometheus } from './prometheus';
import { alertQueries, panelQueries, type Query } from './queries';

const PATIENCE = { timeoutMs: 60_000, intervalMs: 500 };

/** A metric's name and its matchers, as in `gotalt_checks_total{gotalt_reason="dns"}`. */
const SELECTOR = /\b((?:gotalt|rpc|http|messaging|nodejs|v8js)_\w+|up)\b(?:\{[^}]*\})?/g;

/** The labels that a query groups by or shows. */
const NAMED_LABELS = /(?<=\bby \()[^)]+|(?<=\{\{)\w+(?=\}\})|(?<=\$labels\.)\w+/g;

async function assertEmitted(prometheus: Prometheus, { expression, caption }: Query): Promise<void> {
  await prometheus.query(expression);
  // What is joined on no label need not have those of the rest.
  const [main = '', ...conditions] = expression.split(/\bon \(\)/);
  await assertSelected(prometheus, main, caption);
  for (const condition of conditions) await assertSelected(prometheus, condition, '');
}

async function assertSelected(prometheus: Prometheus, expression: string, caption: string): Promise<void> {
  const named = (`${expression} ${caption}`.match(NAMED_LABELS) ?? []).flatMap((list) => list.split(', '));
  const selectors = expression.replace(/\bby \([^)]*\)/g, '').match(SELECTOR) ?? [];
  assert.notEqual(selectors.length, 0);

  for (const selector of selectors) {
    const series = await prometheus.query(selector);
    assert.notEqual(series.length, 0, `Nothing matches ${selector}`);
    // A `!=` matches a series that lacks the label altogether.
    for (const label of [...named, ...(selector.match(/\w+(?=!?[=~]+")/g) ?? [])]) {
      assert.ok(label in (series[0]?.metric ?? {}), `${selector} has no label ${label}`);
    }
  }
  for (const reason of expression.match(/(?<=gotalt_reason[!=~]+")[^"]+/g)?.flatMap((list) => list.split('|')) ?? []) {
    assert.ok(reason === 'none' || reason in REASONS, `${reason} is not a reason`);
  }
}

void test('scraped from the running services', async (context) => {
  const system = await startSystemWithEverySignal(context);
  const prometheus = await startPrometheus(
    Object.fromEntries(SERVICE_NAMES.map((name) => [name, system.adminUrl(name)])),
  );
  context.after(() => prometheus.stop());

  // What kube-state-metrics reports is not ours to emit.
  const queries = [...alertQueries(), ...panelQueries()].filter(({ expression }) => !expression.includes('kube_'));
  for (const query of queries) {
    // On a busy machine a scrape can time out, which hides its series until the next.
    await context.test(query.name, async () => {
      await waitFor(() => assertEmitted(prometheus, query).then(() => true), PATIENCE);
    });
  }

  await context.test('a misspelt metric or label would be noticed', async () => {
    const emitted = (expression: string): Promise<void> =>
      assertEmitted(prometheus, { name: '', expression, caption: '' });
    await assert.rejects(emitted('sum(gotalt_check_total)'), /Nothing matches/);
    await assert.rejects(emitted('sum by (reason) (up)'), /no label reason/);
  });

  await context.test('the consumer that KEDA watches exists', async () => {
    const scaled = (await readChart(VARIANTS['all options']))('ScaledObject').get('page-checker');
    const { stream = '', consumer = '' } = scaled?.spec.triggers.at(-1)?.metadata ?? {};
    const nats = await connectNats(readSettings(z.object(natsSettings), system.env), 'check');
    const { consumers } = await jetstreamManager(nats);
    await consumers.info(stream, consumer).finally(() => nats.close());
    assert.equal(stream, QUEUES.public.requestStream);
  });

  await context.test('no label names a site', async () => {
    assert.doesNotMatch(JSON.stringify(await prometheus.query('{job="gotaltbot"}')), /site\.test/);
  });

  await context.test('the gauges vanish with their servers, as two alerts expect', async () => {
    await Promise.all([system.kill('nats'), system.kill('redis')]);
    const scrape = async (name: ServiceName): Promise<string> =>
      (await fetch(`${system.adminUrl(name)}/metrics`)).text();
    assert.doesNotMatch(await scrape('page-checker'), /^gotalt_queue_depth/m);
    assert.doesNotMatch(await scrape('scheduler'), /^gotalt_monitoring_overdue_pages/m);
  });
});
