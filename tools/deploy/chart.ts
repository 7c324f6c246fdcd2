import { parseAllDocuments } from 'yaml';
import { runTool } from './tool';

export const CHART = 'deploy/helm/gotaltbot';
export const NAMESPACE = 'gotalt';

/** Helm's arguments for the two ways in which CI renders the chart. */
export const VARIANTS = {
  defaults: [],
  'all options': ['--values', 'tools/deploy/all-options.yaml'],
} satisfies Record<string, string[]>;

export type Labels = Record<string, string>;

export interface Container {
  args?: string[];
  env: { name: string; value?: string }[];
  ports: { name: string; containerPort: number }[];
  volumeMounts?: { mountPath: string; subPath?: string }[];
  securityContext: { readOnlyRootFilesystem: boolean };
}

export interface PodSpec {
  terminationGracePeriodSeconds: number;
  serviceAccountName: string;
  securityContext: object;
  containers: [Container];
  volumes?: { projected?: { sources: { secret: { items: { path: string }[] } }[] } }[];
}

export interface Peer {
  podSelector?: { matchLabels: Labels };
  ipBlock?: { cidr: string; except?: string[] };
}

export interface Rule {
  from?: Peer[];
  to?: Peer[];
  ports: { port?: number; protocol: string }[];
}

/** The fields that the checks read. */
interface Specs {
  Deployment: { replicas?: number; template: { spec: PodSpec } };
  CronJob: { suspend?: boolean; jobTemplate: { spec: { template: { spec: PodSpec } } } };
  Pod: PodSpec;
  Service: { clusterIP?: string; ports: [{ port: number }] };
  NetworkPolicy: { ingress: Rule[] | null; egress: Rule[] };
  HorizontalPodAutoscaler: object;
  PrometheusRule: object;
  ScaledObject: { triggers: { metadata: Labels }[] };
}

export interface Manifest<Kind extends keyof Specs = keyof Specs> {
  kind: Kind;
  metadata: { name: string; labels: Labels };
  spec: Specs[Kind];
}

export const COMPONENT = 'app.kubernetes.io/component';

export function renderChart(args: string[], chart = CHART): Promise<string> {
  return runTool('helm', ['template', 'gotaltbot', chart, '--namespace', NAMESPACE, ...args]);
}

export async function readManifests(args: string[], chart = CHART): Promise<Manifest[]> {
  // Kubernetes reads YAML 1.1, in which 0440 is octal.
  return parseAllDocuments(await renderChart(args, chart), { version: '1.1' }).flatMap(
    (document) => (document.toJS() as Manifest | null) ?? [],
  );
}

/** Renders the chart, and returns a function that gives its objects of one kind, by service. */
export async function readChart(
  args: string[],
): Promise<<Kind extends keyof Specs>(kind: Kind) => Map<string, Manifest<Kind>>> {
  const manifests = await readManifests(args);
  return <Kind extends keyof Specs>(kind: Kind) =>
    new Map(
      manifests
        .filter((manifest) => manifest.kind === kind)
        .map((manifest) => [manifest.metadata.labels[COMPONENT] ?? '', manifest as Manifest<Kind>]),
    );
}

export function variablesOf({ spec }: Manifest<'Deployment'>): Record<string, string | undefined> {
  return variablesIn(spec.template.spec);
}

export function variablesIn({ containers }: PodSpec): Record<string, string | undefined> {
  return Object.fromEntries(containers[0].env.map(({ name, value }) => [name, value]));
}
