// The docs' kubectl and helm commands, run as they are written against an API server that has no nodes.
import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { bundleOf } from '@gotalt/local-servers';
import { startApiServer } from './api-server';
import { runTool } from './tool';

const PAGES = ['docs/deploying.md', 'docs/backup.md', 'docs/runbook.md'];

/** Those that the reader brings. */
const SECRET_FILES = ['nats-password', 'redis-password', 'ca.crt'];

const UPGRADE = 'helm upgrade gotaltbot deploy/helm/gotaltbot -n gotalt --values production.yaml';
const SCHEDULER = '-n gotalt deploy/gotaltbot-scheduler';

function blocksIn(page: string, language: string): string[] {
  return [...page.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, block = '']) => block);
}

function commandsIn(page: string): string[] {
  const lines = blocksIn(page, 'sh').flatMap((block) => block.replaceAll('\\\n', '').split('\n'));
  const inProse = [...page.matchAll(/`(kubectl -n [^`]+)`/g)].map(([, command = '']) => command);
  return [...lines.filter((line) => /^(kubectl|helm) /.test(line)), ...inProse];
}

/** What would wait for a pod is cut down to what can be shown without one. */
function withoutPods(command: string): string {
  const [, kubectl, verb, target] = /^(kubectl -n \S+) (exec|wait) (?:-i )?(\S+)/.exec(command) ?? [];
  if (verb === 'wait') return `${kubectl} get ${target}`;
  // For a command that does not exist, the help is that of its group.
  const words = / -- .*?gotaltbot((?: [a-z-]+(?= |$))+)/.exec(command)?.[1]?.replace(/ --.*/, '');
  if (verb === 'exec')
    return `${kubectl} get ${target} && node ${bundleOf('cli')}${words} --help | grep ^Usage | grep -vF '[command]'`;
  return command
    .replace(/^helm test (.*)/, 'helm get hooks $1 | kubectl create --dry-run=server -f -')
    .replace(' --wait', '');
}

void test("the docs' commands", async (context) => {
  const [server, folder] = await Promise.all([startApiServer(), mkdtemp(join(tmpdir(), 'gotalt-commands-'))]);
  context.after(() => Promise.all([server.stop(), rm(folder, { recursive: true })]));
  const run = (command: string): Promise<string> =>
    runTool('bash', ['-o', 'pipefail', '-c', command], '', { cwd: folder, kubeconfig: server.kubeconfig });
  await symlink(resolve('deploy'), join(folder, 'deploy'));
  for (const name of SECRET_FILES) await writeFile(join(folder, name), 'secret');

  for (const path of PAGES) {
    const page = await readFile(path, 'utf8');
    for (const block of blocksIn(page, 'yaml')) {
      const name = /^# (\S+\.yaml)\n/.exec(block)?.[1];
      if (name) await writeFile(join(folder, name), block);
    }
    assert.notDeepEqual(commandsIn(page), []);
    for (const command of commandsIn(page)) {
      await context.test(command, () => assert.doesNotReject(run(withoutPods(command))));
    }
  }

  await context.test('an upgrade leaves a service that was stopped by hand, and says so', async () => {
    const replicas = (): Promise<string> => run(`kubectl get ${SCHEDULER} -o jsonpath={.spec.replicas}`);
    await run(`${UPGRADE} --set services.scheduler.replicas=0`);
    await run(UPGRADE);
    assert.equal(await replicas(), '2');

    await run(`kubectl scale ${SCHEDULER} --replicas=0`);
    for (const upgrade of ['first', 'second']) {
      assert.match(await run(UPGRADE), /WARNING: scheduler was scaled to zero by hand/, upgrade);
      assert.equal(await replicas(), '0', upgrade);
    }

    await run(`kubectl scale ${SCHEDULER} --replicas=2`);
    assert.doesNotMatch(await run(UPGRADE), /WARNING/);
    assert.equal(await replicas(), '2');
  });
});
