import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOOPBACK, reservePort, runProgram } from '@gotalt/local-servers';

export interface Series {
  metric: Record<string, string>;
  value: [time: number, value: string];
}

export interface Prometheus {
  query(expression: string): Promise<Series[]>;
  stop(): Promise<void>;
}

/** A real Prometheus on loopback, which scrapes these admin URLs, by service, as the chart's PodMonitor would. */
export async function startPrometheus(adminUrls: Record<string, string>): Promise<Prometheus> {
  const folder = await mkdtemp(join(tmpdir(), 'gotalt-prometheus-'));
  const { port, release } = await reservePort();
  const targets = Object.entries(adminUrls).map(([service, url]) => ({
    targets: [new URL(url).host],
    labels: { service },
  }));
  const config = { scrape_configs: [{ job_name: 'gotaltbot', scrape_interval: '2s', static_configs: targets }] };
  await writeFile(`${folder}/config.json`, JSON.stringify(config));

  const run = runProgram({
    name: 'prometheus',
    command: 'prometheus',
    args: [
      `--config.file=${folder}/config.json`,
      `--storage.tsdb.path=${folder}/data`,
      `--web.listen-address=${LOOPBACK}:${port}`,
    ],
    env: { PATH: process.env.PATH },
    readyLine: /Server is ready to receive web requests/,
  });
  await run.ready;

  return {
    async query(query) {
      const response = await fetch(`http://${LOOPBACK}:${port}/api/v1/query?${String(new URLSearchParams({ query }))}`);
      const { data, error } = (await response.json()) as { data?: { result: Series[] }; error?: string };
      if (!data) throw new Error(`${query}: ${error ?? response.statusText}`);
      return data.result;
    },
    async stop() {
      await run.end('SIGKILL');
      release();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
