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
  env: { name: string; value?: string }[];
  ports: { name: string; containerPort: number }[];
  volumeMounts?: { mountPath: string }[];
  securityContext: { readOnlyRootFilesystem: boolean };
}

export interface Peer {
  podSelector?: { matchLabels: Labels };
  ipBlock?: { cidr: string; except?: string[] };
}

export interface Rule {
  from?: Peer[];
  to?: Peer[];
  ports: { port?: number }[];
}

/** The fields that the checks read. */
interface Specs {
  Deployment: {
    replicas?: number;
    template: {
      spec: {
        terminationGracePeriodSeconds: number;
        containers: [Container];
        volumes?: { projected: { sources: { secret: { items: { path: string }[] } }[] } }[];
      };
    };
  };
  Service: { clusterIP?: string; ports: [{ port: number }] };
  NetworkPolicy: { ingress: Rule[] | null; egress: Rule[] };
  HorizontalPodAutoscaler: object;
  ScaledObject: { triggers: { metadata: Labels }[] };
}

export interface Manifest<Kind extends keyof Specs = keyof Specs> {
  kind: Kind;
  metadata: { name: string; labels: Labels };
  spec: Specs[Kind];
}

export const COMPONENT = 'app.kubernetes.io/component';

export function renderChart(args: string[]): Promise<string> {
  return runTool('helm', ['template', 'gotaltbot', CHART, '--namespace', NAMESPACE, ...args]);
}

/** Renders the chart, and returns a function that gives its objects of one kind, by service. */
export async function readChart(
  args: string[],
): Promise<<Kind extends keyof Specs>(kind: Kind) => Map<string, Manifest<Kind>>> {
  const manifests = parseAllDocuments(await renderChart(args)).map((document) => document.toJS() as Manifest);
  return <Kind extends keyof Specs>(kind: Kind) =>
    new Map(
      manifests
        .filter((manifest) => manifest.kind === kind)
        .map((manifest) => [manifest.metadata.labels[COMPONENT] ?? '', manifest as Manifest<Kind>]),
    );
}

export function variablesOf({ spec }: Manifest<'Deployment'>): Record<string, string | undefined> {
  return Object.fromEntries(spec.template.spec.containers[0].env.map(({ name, value }) => [name, value]));
}
