import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOOPBACK, PortBook, runProgram, type Run } from '@gotalt/local-servers';
import { waitFor } from '@gotalt/testing';
import { runTool } from './tool';

const START_LIMIT_MS = 180_000;

export interface ApiServer {
  /** The path of a file that leads to this server alone. */
  kubeconfig: string;
  kubectl(args: string[], input?: string): Promise<string>;
  stop(): Promise<void>;
}

/** A real kube-apiserver and its etcd, on loopback. There are no nodes and no controllers, so no pod ever runs. */
export async function startApiServer(): Promise<ApiServer> {
  const folder = await mkdtemp(join(tmpdir(), 'gotalt-api-server-'));
  const ports = new PortBook();
  const [clientUrl, peerUrl] = [await loopbackUrl(ports), await loopbackUrl(ports)];
  const port = await ports.reserve();
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  await writeFile(`${folder}/accounts.key`, privateKey.export({ type: 'pkcs1', format: 'pem' }));
  await writeFile(`${folder}/tokens.csv`, `${token},admin,1,system:masters\n`);
  const runs: Run[] = [];

  function start(command: string, readyLine: RegExp, flags: Record<string, string | number>): Promise<void> {
    const run = runProgram({
      name: command,
      command,
      args: toFlags(flags),
      env: { PATH: process.env.PATH },
      readyLine,
    });
    runs.push(run);
    return run.ready;
  }

  const kubeconfig = `${folder}/kubeconfig`;
  const cluster = { server: `https://${LOOPBACK}:${port}`, 'certificate-authority': `${folder}/apiserver.crt` };
  await writeFile(
    kubeconfig,
    JSON.stringify({
      clusters: [{ name: 'test', cluster }],
      users: [{ name: 'test', user: { token } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
      'current-context': 'test',
    }),
    { mode: 0o600 },
  );
  const server: ApiServer = {
    kubeconfig,
    kubectl: (args, input) => runTool('kubectl', [`--cache-dir=${folder}`, ...args], input, { kubeconfig }),
    async stop() {
      await Promise.all(runs.map((run) => run.end('SIGKILL')));
      ports.releaseAll();
      await rm(folder, { recursive: true, force: true });
    },
  };

  try {
    await start('etcd', /ready to serve client requests/, {
      'data-dir': `${folder}/etcd`,
      'listen-client-urls': clientUrl,
      'advertise-client-urls': clientUrl,
      'listen-peer-urls': peerUrl,
      'initial-advertise-peer-urls': peerUrl,
      'initial-cluster': `default=${peerUrl}`,
    });
    await start('kube-apiserver', /Serving securely/, {
      'etcd-servers': clientUrl,
      'bind-address': LOOPBACK,
      'advertise-address': LOOPBACK,
      'secure-port': port,
      'cert-dir': folder,
      'token-auth-file': `${folder}/tokens.csv`,
      'authorization-mode': 'RBAC',
      'endpoint-reconciler-type': 'none',
      // They refuse the test's pod in a dry run, which makes no account or priority class for it to name.
      'disable-admission-plugins': 'ServiceAccount,Priority',
      'service-account-key-file': `${folder}/accounts.key`,
      'service-account-signing-key-file': `${folder}/accounts.key`,
      'service-account-issuer': `https://${LOOPBACK}:${port}`,
      'service-cluster-ip-range': '10.96.0.0/24',
    });
    await waitFor(() => server.kubectl(['get', '--raw', '/readyz']), { timeoutMs: START_LIMIT_MS, intervalMs: 500 });
    return server;
  } catch (error) {
    await server.stop();
    throw error;
  }
}

async function loopbackUrl(ports: PortBook): Promise<string> {
  return `http://${LOOPBACK}:${await ports.reserve()}`;
}

function toFlags(flags: Record<string, string | number>): string[] {
  return Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
}
